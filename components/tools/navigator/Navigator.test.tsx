import { render, screen, within } from '@testing-library/react';
import { questionWords } from '@content/tools/navigator/wording';
import { rulebook } from '@/lib/tools/navigator/rulebook';
import { visitor } from '../shared/testing/visitor';
import { followLink, resetWorkspace, savedWorkspace, seedWorkspace } from '../shared/testing/workspace';
import { Navigator } from './Navigator';

const box = (name) => screen.queryByRole('checkbox', { name });
const press = (name) => visitor.click(screen.getByRole('button', { name }));
const plan = () => screen.getByRole('region', { name: 'Your plan' });
const status = () => within(screen.getByRole('region', { name: 'Questions' })).getByRole('status');
const open = () =>
  render(
    <Navigator rulebook={rulebook} books={[]}>
      No plan yet
    </Navigator>,
  );

beforeEach(() => {
  window.scrollTo = () => {};
  resetWorkspace();
});

test('an Indian firm is offered no US sector, and hears what each answer did', async () => {
  open();
  expect(plan()).toHaveTextContent('No plan yet');
  await visitor.click(box('India'));
  expect([box('NBFC'), box('Listed in the US')]).toEqual([expect.anything(), null]);
  expect(status()).toHaveTextContent('1 rule so far. CERT-In');
  await visitor.click(box('Card data'));
  expect(status()).toHaveTextContent(/Added .*PCI DSS/);
  expect(savedWorkspace().profile).toBe('markets=in&data=card');
});

test('cleared answers can be brought back', async () => {
  seedWorkspace({ profile: 'markets=in&regulated=nbfc&nbfc-layer=middle' });
  open();
  await press(questionWords.clear);
  expect(plan()).toHaveTextContent('No plan yet');
  await press(questionWords.undo);
  expect(savedWorkspace().profile).toBe('markets=in&regulated=nbfc&nbfc-layer=middle');
});

test('a doubt is in view while its rule is closed, and one tap gives the reasons', async () => {
  followLink('regulated=nbfc');
  open();
  const required = within(screen.getByRole('region', { name: 'Required' }));
  const [doubt] = required.getAllByText(/Depends on your layer/);
  const reasons = within(doubt.closest('details')).getByText(/Because you answered/);
  expect(doubt).toBeVisible();
  expect(reasons).not.toBeVisible();
  await visitor.click(doubt);
  expect(reasons).toBeVisible();
  expect(localStorage).toHaveLength(0);
});

test('an overdue test stays overdue when a follow-up is answered', async () => {
  seedWorkspace({ profile: 'markets=us&data=card', lastDone: { 'penetration-test': '2020-03-05' } });
  open();
  await visitor.click(screen.getByRole('radio', { name: /on our own systems/ }));
  expect(within(plan()).getByText('1 overdue')).toBeVisible();
});
