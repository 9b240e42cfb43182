import { followUps, notSure, questions } from '@content/rules/questions';
import type { Answer, Choice, FollowUp } from './types';
import { isOffMarket } from '../content/offered';
import { remembered } from '../base/remembered';
import { routes } from '../base/routes';

/** What the visitor chose. `withImplied` adds what follows from it. */
export type Answers = ReadonlySet<Answer>;

const mainChoices = questions.flatMap(({ choices }): readonly Choice[] => choices);

export const followUpAnswer = ({ param }: FollowUp, id: string): Answer => `${param}:${id}`;

const followUpsByParam = new Map(followUps.map((followUp) => [`${followUp.param}:`, followUp]));

export const followUpOf = (answer: Answer): FollowUp | undefined =>
  followUpsByParam.get(answer.slice(0, answer.indexOf(':') + 1));

/** The words for every answer that a rule may name. */
export const answerLabels: ReadonlyMap<Answer, string> = new Map([
  ...mainChoices.map(({ id, label }) => [id, label] as const),
  ...followUps.flatMap((followUp) => [
    ...followUp.choices.map(({ id, label }) => [followUpAnswer(followUp, id), label] as const),
    [followUpAnswer(followUp, notSure.id), `${followUp.topic}: ${notSure.label.toLowerCase()}`] as const,
  ]),
]);

/** The chosen answers that `answer` stands on: itself, or else those that imply it. */
export function chosenFor(answer: Answer, answers: Answers): Answer[] {
  if (answers.has(answer)) return [answer];
  return mainChoices.filter(({ id, implies }) => implies === answer && answers.has(id)).map(({ id }) => id);
}

const impliedBy = (answers: Answers): Answer[] =>
  mainChoices.filter(({ id }) => answers.has(id)).flatMap(({ implies }) => implies ?? []);

export function askedFollowUps(answers: Answers): FollowUp[] {
  const implied = impliedBy(answers);
  const holds = (answer: Answer): boolean => answers.has(answer) || implied.includes(answer);
  return followUps.filter(({ askedOf }: FollowUp) => askedOf.every((anyOf) => anyOf.some(holds)));
}

export const chosenIn = (followUp: FollowUp, answers: Answers): Choice | undefined =>
  followUp.choices.find(({ id }) => answers.has(followUpAnswer(followUp, id)));

export const openFollowUps = (answers: Answers): FollowUp[] =>
  askedFollowUps(answers).filter((followUp) => !chosenIn(followUp, answers));

/** Adds implied answers, and "not sure" for each follow-up that is asked but not answered. */
export const withImplied = remembered(
  (answers: Answers): Answers =>
    new Set([
      ...answers,
      ...impliedBy(answers),
      ...openFollowUps(answers).map((followUp) => followUpAnswer(followUp, notSure.id)),
    ]),
);

function readChoices(query: URLSearchParams, param: string, choices: readonly Choice[]): string[] {
  const values = query.getAll(param).flatMap((value) => value.toLowerCase().split(','));
  return choices.map(({ id }) => id).filter((id) => values.some((value) => value.trim() === id));
}

/** A link or saved work may name a market that is off. That is "elsewhere", which the tools say they do not cover. */
const offered = (answer: Answer): Answer =>
  isOffMarket(answer) || isOffMarket(mainChoices.find(({ id }) => id === answer)?.implies ?? '')
    ? 'other'
    : answer;

/** Unknown ids and parameters are ignored. Two answers to one follow-up count as "not sure". */
export function parseAnswers(query: URLSearchParams): Answers {
  const answers = new Set(
    questions.flatMap(({ param, choices }) => readChoices(query, param, choices)).map(offered),
  );
  for (const followUp of askedFollowUps(answers)) {
    const [only, second] = readChoices(query, followUp.param, followUp.choices);
    if (only && !second) answers.add(followUpAnswer(followUp, only));
  }
  return answers;
}

export interface AnsweredQuestion {
  param: string;
  topic: string;
  chosen: Choice[];
}

/** In the order in which the questions are asked. */
export function answeredQuestions(answers: Answers): AnsweredQuestion[] {
  return [
    ...questions.map(({ param, topic, choices }) => ({
      param,
      topic,
      chosen: choices.filter(({ id }) => answers.has(id)),
    })),
    ...askedFollowUps(answers).map((followUp) => ({
      param: followUp.param,
      topic: followUp.topic,
      chosen: followUp.choices.filter(({ id }) => answers.has(followUpAnswer(followUp, id))),
    })),
  ].filter(({ chosen }) => chosen.length > 0);
}

/** Without the leading "?". The same answers always give the same query. */
export const toQuery = (answers: Answers): string =>
  answeredQuestions(answers)
    .map(({ param, chosen }) => `${param}=${chosen.map(({ id }) => id).join(',')}`)
    .join('&');

export const planPath = (answers: Answers): string => `${routes.navigator}?${toQuery(answers)}`;

/** Clearing an answer also clears those that imply it, or it would come straight back. */
export function toggleAnswer(answers: Answers, answer: Answer): Answers {
  if (!withImplied(answers).has(answer)) return new Set([...answers, answer]);
  const cleared = mainChoices.filter(({ id, implies }) => id === answer || implies === answer);
  const kept = new Set([...answers].filter((held) => !cleared.some(({ id }) => id === held)));
  // Read back from its query, it loses the answers to follow-ups that are no longer asked.
  return parseAnswers(new URLSearchParams(toQuery(kept)));
}

export function answerFollowUp(answers: Answers, followUp: FollowUp, id: string): Answers {
  const others = [...answers].filter((answer) => followUpOf(answer) !== followUp);
  return new Set(id === notSure.id ? others : [...others, followUpAnswer(followUp, id)]);
}
