// The rulebook as code reads it: the files' own shapes, with each source looked up.
import type { z } from 'zod';
import type { Day } from '../base/dates';
import type { Source } from '../content/schemas/kit';
import type { ContentOf, EntryOf } from '../content/collections';
import type * as schemas from '../content/schemas/rules';

export type { Day, Source };

/** How rules name an answer: `nbfc` for a main question, `nbfc-layer:middle` for a follow-up. */
export type Answer = string;
export type Question = ContentOf<'ruleQuestions'>['questions'][number];
export type FollowUp = ContentOf<'ruleQuestions'>['followUps'][number];
export type Choice = Question['choices'][number];

export type Condition = z.output<typeof schemas.condition>;
export type When = z.output<typeof schemas.when>;
export type Group = 'required' | 'expected' | 'consider';

export type Kind = string;
export type EventId = string;
export type DeskQuestion = ContentOf<'ruleIncident'>['deskQuestions'][number];
export type Needs = Record<string, string>;
export type Place = ContentOf<'rulePlaces'>['places'][number];

export type Deadline = schemas.Deadline;
export type Channel = z.output<typeof schemas.channel>;
export type TestKind = z.output<typeof schemas.testKind>;
export type FrameworkKind = z.output<typeof schemas.force>;

export type RegimeFile = EntryOf<'regimes'>;
type DutyFile = RegimeFile['duties'][number];

/** Every source that a part names, at any depth, in place of its id. */
export type Cited<Part> = Part extends (infer Item)[]
  ? Cited<Item>[]
  : Part extends { source?: string | Source }
    ? {
        [Key in keyof Part]: Key extends 'source'
          ? Source
          : Key extends Citing
            ? Cited<Part[Key]>
            : Part[Key];
      }
    : Part;
type Citing = 'changes' | 'variants' | 'reports' | 'applies' | 'tests' | 'duties' | 'penalties';

export interface Dated {
  inForceFrom?: Day;
  inForceUntil?: Day;
  changes?: { since: Day }[];
}

export type Case = Cited<RegimeFile['applies'][number]> & { force: FrameworkKind; source: Source };
export type TestDuty = Cited<RegimeFile['tests'][number]>;
export type Penalty = Cited<RegimeFile['penalties'][number]>;
export type Report = Cited<DutyFile['reports'][number]>;
export type NoticeLine = Report['holds'][number];

/** Everything owed to one recipient under one rule. */
export type Duty = Cited<DutyFile> &
  Required<Pick<DutyFile, 'rule' | 'when' | 'asOf' | 'checkedIn'>> & { source: Source };

export interface Regime extends Omit<Cited<RegimeFile>, 'slug' | 'when' | 'needs'> {
  id: string;
  applies: Case[];
  duties: Duty[];
  penalties: Penalty[];
}

/** Something that the rulebook cannot decide, listed so that silence is not read as an all-clear. */
export type Pointer = Cited<ContentOf<'ruleGaps'>['alsoCheck'][number]>;
export type Gap = ContentOf<'ruleGaps'>['gaps'][number];

/** What it takes to word a report's deadline and to count it. */
export type Clock = Pick<
  Report,
  'deadline' | 'countedFrom' | 'from' | 'limitFromNoticing' | 'closes' | 'unverified'
>;

/** A report as a page or a plan lists it. */
export interface IncidentClock
  extends Clock, Pick<Report, 'id' | 'appliesTo' | 'conditional' | 'inForceFrom' | 'inForceUntil'> {
  recipient: string;
}

/** The longest unchecked of the rules behind a result. */
export interface Checked {
  asOf: Day;
  source: Source;
}
