import { act, fireEvent, render, screen } from '@testing-library/react';
import { contactForm, sentBeforeOffer, summaryTopics, enquiryTopics } from '@content/pages/contact';
import { addressQuestion, formNotices, sendTexts } from '@content/wording/forms';
import { CONTACT_FORM } from '@/lib/forms/contact/draft-storage';
import { createFormStore, formStore } from '@/lib/forms/contact/form-store';
import { handedOver, handOver } from '@/lib/forms/contact/hand-over';
import { forgetHandOvers } from '@/lib/forms/contact/held-summaries';
import { maxBytes } from '@/lib/forms/email/service';
import { sendEnquiry } from '../../forms/delivery';
import { followAddress } from '../../shell/url-query';
import { MessagePanel } from './MessagePanel';

jest.mock('../../forms/delivery', () => ({
  sendEnquiry: jest.fn(),
  mountToaster: () => () => () => undefined,
}));
jest.mock('../../../lib/forms/contact/form-store', () => ({
  ...jest.requireActual('../../../lib/forms/contact/form-store'),
  formStore: jest.fn(),
}));

jest.mock('../../../lib/offerings/library', () => ({ offerings: [] }));
jest.mock('../../reading/Inlines', () => ({ renderProse: String }));

const service = jest.mocked(sendEnquiry);
const enquiry = { name: 'Asha', email: 'asha@example.org', subject: 'Hello', message: 'A question' };
const blank = { name: '', email: '', subject: '', message: '' };

const wait = (ms = 0) => act(() => jest.advanceTimersByTimeAsync(ms));
const field = (name) => document.querySelector(`[name=${name}]`);
const values = () => Object.fromEntries(Object.keys(blank).map((name) => [name, field(name).value]));
const says = (text) => screen.queryByText(text) !== null;
const emailed = () => new URL(screen.getByText(sendTexts.openEmail).href).searchParams.get('body');
const answerAfter = (ms) => service.mockImplementationOnce(() => new Promise((done) => setTimeout(done, ms)));

function fill(typed = enquiry) {
  for (const [name, value] of Object.entries(typed)) fireEvent.input(field(name), { target: { value } });
}

async function press(label = contactForm.submit) {
  fireEvent.click(screen.getByText(label, { selector: 'button' }));
  await wait();
}

let page;
async function load(query = '') {
  page?.unmount();
  jest.mocked(formStore).mockReturnValue(createFormStore(CONTACT_FORM));
  history.replaceState(null, '', `/${query}`);
  followAddress();
  page = render(<MessagePanel />);
  await wait();
}

beforeEach(async () => {
  jest.useFakeTimers();
  jest.spyOn(console, 'error').mockImplementation();
  performance.getEntriesByType = () => [];
  Element.prototype.scrollIntoView = () => undefined;
  service.mockReset();
  sessionStorage.clear();
  forgetHandOvers();
  await load();
});

test('the specified result shows for exactly 3 seconds, and its notice until the next edit', async () => {
  fill();
  await press();
  expect(values()).toEqual(blank);
  await wait(2999);
  expect(says(contactForm.successInline)).toBe(true);
  await wait(1);
  expect([says(contactForm.successInline), says(formNotices.sent)]).toEqual([false, true]);

  await press();
  expect(field('name')).toHaveAttribute('aria-invalid', 'false');
  fill({ name: 'B' });
  expect(says(formNotices.sent)).toBe(false);
});

test('two submits in the same instant send once', async () => {
  fill();
  fireEvent.submit(field('name').form);
  fireEvent.submit(field('name').form);
  await wait();
  expect(service).toHaveBeenCalledTimes(1);
});

test('typing during a send keeps all four fields, and says what went', async () => {
  answerAfter(1000);
  fill();
  await press();
  fill({ message: 'One more thing' });
  await wait(1000);
  expect(values()).toEqual({ ...enquiry, message: 'One more thing' });
  expect(says(formNotices.sentEarlier)).toBe(true);
});

test('after 15 seconds it may have arrived, and a late success clears the form', async () => {
  answerAfter(20_000);
  fill();
  await press();
  await wait(14_999);
  expect(screen.getByText(sendTexts.sending)).toBeDisabled();
  await wait(1);
  expect([says(sendTexts.errorInline), says(formNotices.unconfirmed)]).toEqual([false, true]);
  await wait(5000);
  expect([says(sendTexts.arrivedLate), says(sendTexts.openEmail)]).toEqual([true, false]);
  expect(values()).toEqual(blank);
  await press();
  expect(service).toHaveBeenCalledTimes(1);
  fill({ email: 'other@example.org' });
  expect(says(sendTexts.arrivedLate)).toBe(false);
});

test('a sender that loads only after the failure was shown sends nothing', async () => {
  fill();
  fireEvent.submit(field('name').form);
  await act(async () => jest.advanceTimersByTime(15_000));
  expect(says(formNotices.failed)).toBe(true);
  expect(service).not.toHaveBeenCalled();
});

test('a filled honeypot is shown no success, and the next try gets through', async () => {
  fill({ ...enquiry, leave_blank: 'Buy now' });
  await press();
  expect([says(formNotices.failed), service.mock.calls.length]).toEqual([true, 0]);
  await press();
  expect(service).toHaveBeenCalledWith(enquiry);
});

test('it does not claim to have copied where the browser has no clipboard', async () => {
  service.mockRejectedValueOnce(new Error('500'));
  fill();
  await press();
  await press(sendTexts.copy);
  expect(says(sendTexts.copyRefused)).toBe(true);
});

test('too long a text is kept, and its excess is given in characters', async () => {
  const message = 'क'.repeat(maxBytes.message / 3 + 12);
  fill({ ...enquiry, message });
  await press();
  expect(field('message')).toHaveAccessibleDescription(/12 characters/);
  expect(field('message')).toHaveFocus();
  expect([values().message, service.mock.calls.length]).toEqual([message, 0]);
});

test.each([
  [addressQuestion.accept, 'bob@gmail.com'],
  [addressQuestion.keep, 'bob@gmial.com'],
  [contactForm.submit, 'bob@gmial.com'],
])('a doubtful address is asked about once, and "%s" sends from %s', async (answer, email) => {
  fill({ ...enquiry, email: 'bob@gmial.com' });
  await press();
  expect(screen.getByRole('group', { name: /bob@gmail\.com/ })).toHaveFocus();
  expect(service).not.toHaveBeenCalled();
  await press(answer);
  expect(service.mock.calls).toEqual([[{ ...enquiry, email }]]);
});

test("a service's button is offered to a subject of one's own", async () => {
  fill();
  await load('?topic=press');
  expect(values()).toEqual(enquiry);
  await press(new RegExp(enquiryTopics.press));
  expect(values().subject).toBe(`Hello · ${enquiryTopics.press}`);
});

describe("a tool's summary", () => {
  const { subject, button } = summaryTopics.scope;
  const arrive = () => {
    handOver('scope', 'Two apps');
    return load('?topic=scope');
  };

  test('is offered again once it has been written over, and then reaches the email link', async () => {
    await arrive();
    expect(values()).toEqual({ ...blank, subject, message: 'Two apps' });
    fill();
    await arrive();
    service.mockRejectedValueOnce(new Error('500'));
    await press();
    await press(button);
    expect(values().message).toBe('A question\n\nTwo apps');
    expect(emailed()).toContain('A question\r\n\r\nTwo apps');
    expect(says(button)).toBe(false);
  });

  test('is forgotten once sent, and is written in a second time only on request', async () => {
    await arrive();
    fill({ name: enquiry.name, email: enquiry.email });
    await press();
    await wait(1000);
    expect([handedOver('scope'), location.search]).toEqual([undefined, '']);
    await arrive();
    expect(values()).toEqual(blank);
    await press(sentBeforeOffer.button);
    expect(values()).toEqual({ ...blank, subject, message: 'Two apps' });
  });
});

test('a summary reaches a form in a new tab, and does not stay on the device', async () => {
  jest.isolateModules(() =>
    jest.requireActual('../../../lib/forms/contact/hand-over').handOver('scope', 'Two apps'),
  );
  sessionStorage.clear();
  await load('?topic=scope');
  expect(values().message).toBe('Two apps');
  expect(localStorage).toHaveLength(0);
});
