// A plan's view of the rulebook: plain data that the server hands to the browser.
import type {
  Case,
  Checked,
  Condition,
  Day,
  DeskQuestion,
  Duty,
  Group,
  Penalty,
  Pointer,
  Report,
  Source,
  TestDuty,
  TestKind,
} from '../../rules/types';

interface Covered {
  id: string;
  name: string;
  /** Left out where there is no page, or the owner has hidden it. */
  path?: string;
  asOf: Day;
}

export interface PlanDuty extends Pick<Duty, 'recipient' | 'when' | 'needs' | 'inForceUntil' | 'changes'> {
  reports: Omit<Report, 'holds'>[];
}

export interface ResolvedFramework extends Covered, Checked {
  inForceFrom?: Day;
  untilInForce?: string;
  cases: (Case & { group: Group })[];
  /** The cases that put it under "Also check", if none of the others holds. */
  doubts: Case[];
  tests: TestDuty[];
  duties: PlanDuty[];
  alsoReports?: string[];
  penalties: Penalty[];
}

export interface ResolvedService extends Covered {
  path: string;
  when: Condition;
  text: string;
  source?: Source;
  performs?: TestKind;
}

export type ResolvedPointer = Pointer & { path?: string };

export interface Rulebook {
  frameworks: ResolvedFramework[];
  services: ResolvedService[];
  alsoCheck: ResolvedPointer[];
  /** The desk's questions that are about the organization. */
  questions: Pick<DeskQuestion, 'id' | 'presumed'>[];
}
