import { fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { example } from '@content/tools/customer/example';
import { statements } from '@content/tools/customer/statements';
import { checklist } from '@/lib/tools/customer/testing/firm';
import { followLink, resetWorkspace, savedWorkspace, seedWorkspace } from '../shared/testing/workspace';
import { CustomerDocuments } from './CustomerDocuments';

const button = (name) => screen.getByRole('button', { name });
const answer = (row) => screen.getByLabelText(`Answer to row ${row}`);

function open(query, controls = {}) {
  seedWorkspace({ readiness: { controls } });
  followLink(query);
  render(<CustomerDocuments checklist={checklist} example={{}} customerExample={example} />);
  return userEvent.setup();
}

async function paste(visitor, text) {
  await visitor.click(await screen.findByLabelText('Paste the column of questions'));
  await visitor.paste(text);
  await visitor.click(button('Suggest answers'));
}

beforeAll(() => void (Element.prototype.scrollIntoView = () => {}));
afterEach(resetWorkspace);

it('shows the plan, and puts a gap and then its note into it only when they are chosen', async () => {
  const visitor = open('file=plan', { backups: { answer: 'partly', note: 'Never tried' } });
  const plan = await screen.findByRole('article', { name: 'Security plan' });
  expect(plan).not.toHaveTextContent('backup');
  await visitor.click(button('Edit the details'));
  await visitor.click(await screen.findByRole('checkbox', { name: statements.backups.subject }));
  expect(plan).toHaveTextContent('Restore from a backup');
  expect(plan).not.toHaveTextContent('Never tried');
  await visitor.click(screen.getByLabelText('Add your note: Never tried'));
  expect(plan).toHaveTextContent('Never tried');
});

it('lets a newcomer answer a control in its row, change a suggestion and copy the column back', async () => {
  const visitor = open('file=questionnaire', { patching: { answer: 'in-place' } });
  await paste(
    visitor,
    'Access\nIs MFA enforced for administrators?\n\nDo you patch servers?\nAre you insured?\n',
  );
  expect(await screen.findByRole('heading', { name: '1 of 3 questions have an answer.' })).toHaveFocus();

  await visitor.click(within(answer(2).closest('li')).getByLabelText('In place'));
  await visitor.clear(answer(4));
  await visitor.type(answer(5), 'We are.');
  await visitor.click(button('Copy the answers'));
  expect(await navigator.clipboard.readText()).toBe(`\n${statements['admin-mfa'].fact}\n\n\nWe are.\n`);

  await visitor.click(within(answer(4).closest('li')).getByRole('button', { name: 'Undo my change' }));
  expect(answer(4)).toHaveValue(statements.patching.fact);
});

it('shows ten questions at a time, and prints them all', async () => {
  const visitor = open('file=questionnaire');
  await paste(visitor, Array.from({ length: 25 }, (_, row) => `Do you have office ${row}?`).join('\n'));
  expect(await screen.findAllByLabelText(/^Answer to row/)).toHaveLength(10);
  fireEvent(window, new Event('beforeprint'));
  expect(screen.getAllByLabelText(/^Answer to row/)).toHaveLength(25);
  fireEvent(window, new Event('afterprint'));
  expect(screen.getAllByLabelText(/^Answer to row/)).toHaveLength(10);
});

it("asks before it removes a questionnaire, and gives the next none of the last one's answers", async () => {
  const visitor = open('file=questionnaire');
  await paste(visitor, 'Are you insured?');
  await visitor.type(await screen.findByLabelText('Answer to row 1'), 'We are.');
  await visitor.click(button('Start another'));
  await visitor.click(button('Keep them'));
  expect(answer(1)).toHaveValue('We are.');
  await visitor.click(button('Start another'));
  await visitor.click(button('Remove them'));
  expect(screen.getByLabelText('Paste the column of questions')).toHaveFocus();
  await paste(visitor, 'Were you ever breached?');
  expect(await screen.findByLabelText('Answer to row 1')).toHaveValue('');
});

it('refuses too many rows, and keeps them in the box', async () => {
  const visitor = open('file=questionnaire');
  await paste(visitor, 'Why?\n'.repeat(2001));
  expect(screen.getByLabelText('Paste the column of questions')).toHaveAccessibleDescription(
    /over 2,000 rows/,
  );
  expect(screen.getByLabelText('Paste the column of questions')).toHaveValue('Why?\n'.repeat(2001));
  expect(savedWorkspace().customer.questionnaire.pasted).toBeUndefined();
});
