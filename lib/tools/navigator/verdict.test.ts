/** @jest-environment node */
import fc from 'fast-check';
import { buildPlan } from './plan';
import { rulebook } from './rulebook';
import { answersFor, anyQuery, seeded } from './test-support';
import { verdictOf } from './verdict';

const verdictFor = (query: string, today = '2027-01-04') =>
  verdictOf(buildPlan(rulebook, answersFor(query), today), today);

it('counts a rule from the day on which it starts', () => {
  expect(verdictFor('markets=in&data=personal', '2027-05-12')).toMatchObject({
    title: 'One rule likely binds you',
    text: expect.stringContaining('DPDP Act will bind you from 13 May 2027.'),
  });
  expect(verdictFor('markets=in&data=personal', '2027-05-13').title).toBe('Two rules likely bind you');
});

it.each([
  ['markets=in&data=personal', 'you have at most 6 hours to tell CERT-In.'],
  [
    'regulated=nbfc&nbfc-layer=middle',
    /you have at most 6 hours to tell (RBI and CERT-In|CERT-In and RBI)\./,
  ],
  ['markets=eu&data=personal&data-role=processor', 'some notices are due without delay.'],
  [
    'markets=eu&data=personal&data-role=controller',
    /you have at most 72 hours .* may apply sets a limit of 24 hours/,
  ],
  ['markets=eu', /you may have only 24 hours/],
  [
    'regulated=us-financial&us-finance=bank',
    'You must report an incident to your primary federal bank regulator within 36 hours of determining',
  ],
  ['markets=eu&eu-sector=dora', 'financial supervisor within 4 hours of classifying it as major'],
  ['regulated=listed-us', 'may have to report an incident to SEC within 4 business days of deciding'],
])('states the shortest clock for %s', (query, sentence) => {
  expect(verdictFor(query).text).toMatch(sentence);
});

it.each([
  'markets=eu&business=saas',
  'regulated=listed-us&data=card',
  'regulated=nbfc,listed-in&business=outsources',
  'data=health&regulated=us-healthcare',
])('leaves out a clock from a later event that adds nothing, for %s', (query) =>
  expect(verdictFor(query).text).not.toContain('report an incident to'),
);

it('says what is not covered, in place of a count of zero', () => {
  expect(verdictFor('markets=other&data=personal')).toMatchObject({
    title: 'Laws that we do not cover may bind you',
    doubt: expect.stringContaining('the laws of your other markets'),
  });
});

it('never counts zero, and leaves no sentence unfilled', () => {
  fc.assert(
    fc.property(anyQuery, (query) => {
      expect(Object.values(verdictFor(query)).join(' ')).not.toMatch(/\b0 |[{}]|undefined|tell \./);
    }),
    seeded,
  );
});
