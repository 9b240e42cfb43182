import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { answerLabels, result, setup, startupBook } from '@content/tools/readiness/copy';
import { checklist } from '@/lib/tools/readiness/checklist';
import { smallChecklist } from '@/lib/tools/readiness/test-support';
import { followLink, resetWorkspace, savedWorkspace, seedWorkspace } from '../shared/testing/workspace';
import { ControlsGuide } from './ControlsGuide';
import { Readiness } from './Readiness';
import { SideBySide } from './SideBySide';

jest.mock('../../shell/scroll-and-focus');
jest.mock('../../reading/ReadingLayout', () => ({ ReadingLayout: ({ children }) => children }));

const example = {};
const open = (change, list = smallChecklist, query = '') => {
  seedWorkspace(change);
  followLink(query);
  return act(async () => render(<Readiness checklist={list} example={example} />));
};
const fieldset = (text) => within(screen.getByText(text, { selector: 'h2, h3' }).closest('fieldset'));
const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const panel = () => document.getElementById('where-you-stand');

afterEach(resetWorkspace);

it('asks only what bears on the chosen frameworks, counts one answer toward each, and reopens on the result', async () => {
  const { unmount } = await open({ frameworks: { soc2: true } });
  await press('Start: 4 questions');
  await userEvent.click(fieldset('Is mfa done?').getByLabelText(answerLabels['in-place']));
  await userEvent.click(fieldset('Is backup done?').getByLabelText(answerLabels['not-yet']));
  await press('Back');
  await userEvent.click(screen.getByLabelText('GDPR'));
  unmount();

  await open({});
  expect(screen.queryByRole('radio')).toBeNull();
  expect(panel()).toHaveTextContent(/GDPR 1 of 3 in place.*SOC2 1 of 4 in place.*Partial result: 2 of 5/);
  expect(screen.getAllByText(/Do backup/)).toHaveLength(1);
});

it('prints every answer, whichever topic is open', async () => {
  await open({
    frameworks: { soc2: true },
    readiness: { controls: { mfa: { answer: 'partly', owner: 'Asha' } } },
  });
  expect(screen.queryByRole('table')).toBeNull();
  fireEvent(window, new Event('beforeprint'));
  expect(screen.getByRole('row', { name: /Is mfa done/ })).toHaveTextContent(`${answerLabels.partly}Asha`);
  expect(screen.getByRole('row', { name: /Is backup done/ })).toHaveTextContent('Not answered');
  fireEvent(window, new Event('afterprint'));
});

it("brings in what a customer asked for, even if it was taken out, and judges the customer's deadline", async () => {
  await open({ frameworks: { gdpr: true, iso: false } });
  await userEvent.click(fieldset(setup.customer).getByLabelText('ISO 27001'));
  await userEvent.type(await screen.findByLabelText(setup.deadline), '2020-01-01{Enter}');
  expect(panel()).toHaveTextContent(/Start with ISO.*Your deadline of 1 January 2020 is too soon/);
  expect(savedWorkspace().frameworks).toEqual({ gdpr: true });
});

it('keeps a target date while an impossible one is typed', async () => {
  await open(
    { readiness: { controls: { mfa: { date: '2027-04-30' } } } },
    smallChecklist,
    'topic=first-pass',
  );
  await userEvent.click(screen.getByText('Your notes'));
  fireEvent.change(await screen.findByLabelText('Target date'), { target: { value: '0027-04-30' } });
  expect(screen.getByLabelText('Target date')).toHaveAccessibleDescription(/Still 30 April 2027/);
  expect(savedWorkspace().readiness.controls.mfa.date).toBe('2027-04-30');
});

it('cites no RBI paragraph until the kind of entity is known, and scores a bank on NIST CSF only while that is ticked', async () => {
  await open({ frameworks: { 'is-audit-rbi': true } }, checklist);
  expect(document.body).not.toHaveTextContent(/para \d/);
  await userEvent.selectOptions(await screen.findByLabelText(setup.rbiKind), 'nbfc-layer:middle');
  expect(document.body).toHaveTextContent(/Chapter Vpara \d/);
  await userEvent.selectOptions(screen.getByLabelText(setup.rbiKind), 'bank');
  expect(document.body).not.toHaveTextContent(/para \d/);

  expect(screen.getByLabelText('NIST CSF')).toBeChecked();
  expect(panel()).toHaveTextContent('NIST CSF');
  await userEvent.click(screen.getByLabelText('NIST CSF'));
  expect(panel()).not.toHaveTextContent('NIST CSF');
});

it.each([
  ['regulated=insurer', 'IRDAI'],
  ['regulated=payment-operator&payment-role=aggregator', 'RBI'],
])('never tells %s that there is no gap, and names %s', async (profile, regulator) => {
  const controls = Object.fromEntries(checklist.controls.map(({ id }) => [id, { answer: 'in-place' }]));
  await open({ profile, readiness: { controls } }, checklist);
  expect(screen.getByText(`${result.unchecked}:`).parentElement).toHaveTextContent(regulator);
  expect(screen.getByRole('heading', { name: /^Start with/ })).toHaveTextContent(regulator);
  expect(panel()).not.toHaveTextContent('No gap');
});

it.each([
  ['markets=us&business=saas', true],
  ['regulated=nbfc&nbfc-layer=middle', false],
])('links the e-book for startups to %s: %s', async (profile, isLinked) => {
  await open({ profile }, checklist);
  expect(document.querySelector(`a[href*="${startupBook}"]`) !== null).toBe(isLinked);
});

it('keeps the RBI chapter that a link from the list of controls names', async () => {
  followLink('compare=rbi-nbfc-iv,iso');
  const guide = render(<ControlsGuide checklist={checklist} />);
  const { search } = new URL(screen.getByText(/^Check your readiness for/).closest('a').href);
  guide.unmount();
  await open({}, checklist, search.slice(1));
  expect(panel()).toHaveTextContent(/RBI NBFC Chapter IV 0 of \d+ in place/);
});

it('sets two frameworks side by side, with shared controls first', async () => {
  followLink('compare=gdpr,nonsense');
  render(<SideBySide {...smallChecklist} />);
  expect(screen.getByRole('status')).toHaveTextContent('3 controls for GDPR.');
  await userEvent.selectOptions(screen.getByLabelText('Beside'), 'iso');
  expect(screen.getByRole('status')).toHaveTextContent(
    '1 control for both, 2 for GDPR alone and 3 for ISO alone.',
  );
  expect(
    screen
      .getAllByRole('row')
      .slice(1, 3)
      .map((row) => row.textContent),
  ).toEqual(['Do mfa32A.5.2', 'Do policyNot mappedA.5.1 (in full)']);
});
