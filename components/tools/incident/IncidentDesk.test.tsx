import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { doNow, intake, others } from '@content/tools/incident/copy';
import { drilling } from '@content/tools/incident/drills';
import { paying } from '@content/tools/incident/first-hour';
import { log } from '@content/tools/incident/log';
import { notices } from '@content/tools/incident/telling';
import { DAY, HOUR, MINUTE, wallTime } from '@/lib/base/local-time';
import { rulebook } from '@/lib/tools/incident/rulebook';
import { writeFile } from '@/lib/tools/shared/write-file';
import { followLink, resetWorkspace, savedWorkspace, seedWorkspace } from '../shared/testing/workspace';
import { visitorTimeZone } from '../shared/visitor-zone';
import { IncidentDesk } from './IncidentDesk';

const START = Date.parse('2026-12-24T20:10:20Z');
const NOTICED = Date.parse('2026-12-24T20:10Z');
let clock;

const fire = (type, control, details?) => act(async () => void fireEvent[type](control, details));
const choose = (label) => fire('click', screen.getByLabelText(label));
const control = (text) => screen.getAllByText(text, { selector: 'button, a, button strong' })[0];
const press = (text) => fire('click', control(text));
const type = (label, value) => fire('change', screen.getByLabelText(label), { target: { value } });
const setTime = (label, at) => type(label, wallTime(at, visitorTimeZone()));
const card = () => document.querySelector('article');
const countdown = () => card().querySelector('[role=timer]');
const incidents = () => Object.values(savedWorkspace().incidents);
const page = () => document.body.textContent;

async function view(name) {
  history.replaceState(null, '', `#${name}`);
  await act(async () => void dispatchEvent(new HashChangeEvent('hashchange')));
}

async function load(query = '') {
  cleanup();
  followLink(query);
  await act(async () => void render(<IncidentDesk title="Desk" rulebook={rulebook} urgent={null} />));
}

async function report(query = 'markets=in', kind = 'Ransomware') {
  await load(query);
  await choose(kind);
  await press('Just now');
  await press(intake.submit);
}

async function openRow(recipient) {
  await view('tell');
  await press(recipient);
}

async function wakeAfter(span) {
  clock.mockReturnValue(START + span);
  await act(async () => void document.dispatchEvent(new Event('visibilitychange')));
}

beforeEach(() => {
  clock = jest.spyOn(Date, 'now').mockReturnValue(START);
  window.scrollTo = jest.fn();
  resetWorkspace();
  sessionStorage.clear();
});

afterEach(() => {
  cleanup();
  jest.restoreAllMocks();
});

describe('the intake', () => {
  test('writes nothing until it is answered, and asks for what is missing', async () => {
    await load();
    await press(intake.submit);
    expect(screen.getAllByRole('alert')).toHaveLength(3);
    expect(screen.getByLabelText('Ransomware')).toHaveFocus();
    expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);

    await choose('Ransomware');
    await choose('India');
    await press('Just now');
    await press(intake.submit);
    expect(card()).toHaveAccessibleName('CERT-In');
    expect(location.search).toBe('');
  });

  test('survives a reload, but one that was abandoned no longer says when', async () => {
    await load();
    await choose('Ransomware');
    await press('Just now');
    await load();
    expect(screen.getByLabelText(intake.noticed)).not.toHaveValue('');
    clock.mockReturnValue(START + 29 * DAY);
    await load();
    expect(screen.getByLabelText(intake.noticed)).toHaveValue('');
  });

  test('a change can be canceled, and a time that is still to come is never stored', async () => {
    await report();
    await press('Change');
    await choose('Outage');
    await setTime(intake.noticed, START + DAY);
    await press(intake.submit);
    expect(screen.getByLabelText(intake.noticed)).toHaveFocus();
    await press('Cancel');
    expect(incidents()).toMatchObject([{ kind: 'ransomware', 'time.noticed': String(NOTICED) }]);
  });

  test('a file that lacks a part asks for it again', async () => {
    seedWorkspace({ incidents: { a: { kind: 'flood', opened: '1', profile: 'markets=in' } } });
    await load();
    expect(control(intake.submit)).toBeInTheDocument();
  });
});

describe('times', () => {
  test('the countdown is right after a sleep, and then says to file now', async () => {
    await report();
    expect(countdown()).toHaveTextContent('5 h 59 min');
    await wakeAfter(4 * HOUR);
    expect(countdown()).toHaveTextContent('1 h 59 min');
    await wakeAfter(6 * HOUR);
    expect(countdown()).toHaveTextContent(doNow.overdue);
  });

  test('after a fast clock is put right, no countdown exceeds its period, and one correction moves every time', async () => {
    const error = 5.5 * HOUR;
    clock.mockReturnValue(START + error);
    await report();
    await view('log');
    await type(log.note, 'Called counsel');
    await press('Add to the log');
    await view('now');
    await wakeAfter(MINUTE);
    expect(countdown()).toHaveTextContent(/^6 h 0 min/);
    expect(screen.getByRole('alert')).toHaveTextContent('3 times in this log are still to come');

    await setTime(/true time of: Noticed/, NOTICED);
    expect(countdown()).toHaveTextContent('5 h 58 min');
    expect(screen.queryByRole('alert')).toBeNull();
    expect(incidents()[0][`noted.${START + error}`]).toBe(String(START));
  });

  test('a filing before noticing, and a beginning after it, are refused at the field', async () => {
    await report();
    await wakeAfter(HOUR);
    await press('Mark as filed');
    await press('Filed at another time?');
    await setTime('Filed at', START - 365 * DAY);
    expect(screen.getByLabelText('Filed at')).toHaveAccessibleDescription(/before you noticed/);
    await view('facts');
    await setTime('When did it happen?', START + 30 * MINUTE);
    expect(screen.getByLabelText('When did it happen?')).toHaveAccessibleDescription(/after you noticed/);
    expect(incidents()[0]['filed.cert-in-notice']).toBe(String(START + HOUR));
    expect(incidents()[0]['time.occurred']).toBeUndefined();
  });
});

describe('filing', () => {
  test('the card stays for its reference and offers a file, and an undone filing keeps its time', async () => {
    await report('regulated=insurer');
    await press('Mark as filed');
    await type('Reference', 'CI-7');
    expect(card()).toHaveAccessibleName('CERT-In');
    expect(within(card()).getByRole('button', { name: /file$/ })).toBeInTheDocument();

    await wakeAfter(HOUR);
    await press('Undo');
    await press('Mark as filed');
    expect(incidents()[0]).toMatchObject({
      'filed.cert-in-notice': String(START),
      'reference.cert-in-notice': 'CI-7',
    });
    await press('Next deadline');
    expect(card()).toHaveAccessibleName(/IRDAI/);
  });

  test('a row keeps its place while it is open', async () => {
    const rows = () => [...document.querySelectorAll('li[data-row]')].map((row) => row.dataset.row);
    await report('regulated=insurer');
    await openRow('CERT-In');
    const before = rows();
    await press('Mark as filed');
    expect(rows()).toEqual(before);
    await press('CERT-In');
    expect(rows().at(-1)).toBe('cert-in');
  });

  test('a fact typed beside a draft fills it, and a long draft is copied whole', async () => {
    const writeText = jest.fn();
    Object.assign(navigator, { clipboard: { writeText } });
    await report();
    await openRow('CERT-In');
    await press(notices.fields);
    const long = 'Files locked. '.repeat(200).trim();
    await type('What happened', long);
    card().addEventListener('click', (event) => event.preventDefault());
    await press('Copy and open email');
    expect(writeText).toHaveBeenCalledWith(expect.stringContaining(long));

    writeText.mockRejectedValue(new Error('Denied'));
    await press('Copy');
    expect(page()).toContain(notices.notCopied);
    expect(String(getSelection())).toContain(long);
  });

  test('a note can be corrected, and then says so', async () => {
    await report();
    await view('log');
    await type(log.note, 'Called Pria');
    await press('Add to the log');
    await fire('click', screen.getByRole('button', { name: /^Correct.*Called Pria/ }));
    await type('Note', 'Called Priya');
    await press('Done');
    expect(page()).toContain('Called Priya (corrected)');
  });
});

test('a duty that no source confirms says so on its row, and says what is in doubt', async () => {
  const entries = {
    kind: 'device',
    profile: 'markets=us&data=personal',
    'count.us-de': '600',
    'answer.encrypted': 'no',
  };
  seedWorkspace({ incidents: { a: { ...entries, opened: String(START), 'time.noticed': String(NOTICED) } } });
  await load();
  await openRow('Delaware Attorney General');
  expect(screen.getByRole('button', { name: /^Delaware Attorney General/ })).toHaveTextContent(
    'not confirmed',
  );
  expect(card()).toHaveTextContent(rulebook.duties.find(({ id }) => id === 'us-de-ag').unverified);
});

test('advice on paying is given only for extortion', async () => {
  await report('markets=us&data=personal', 'Data exposed');
  expect(page()).not.toContain(paying.text);
  await choose(doNow.extortion);
  expect(page()).toContain(paying.text);
});

test('the first screen asks the question that the most notices wait on', async () => {
  await report('markets=eu', 'Something else');
  const question = within(screen.getByRole('region', { name: 'The next question' }));
  expect(question.getByRole('heading')).toHaveTextContent(/personal data/);
  await fire('click', question.getByRole('button', { name: 'No' }));
  expect(incidents()[0]['answer.personal-data']).toBe('no');
  expect(question.getByRole('heading')).not.toHaveTextContent(/personal data/);
});

test('a confidential report is in no log, file or printout until the visitor adds it', async () => {
  await report('regulated=nbfc', 'Payment fraud');
  await view('facts');
  await fire('click', within(screen.getByRole('radiogroup', { name: /suspicious/ })).getByLabelText('Yes'));
  await openRow('FIU-IND');
  await press(notices.fields);
  await type('Grounds for suspicion', 'Mule account');
  await press('Mark as filed');
  expect(control('FIU-IND').closest('[data-screen-only]')).not.toBeNull();
  await view('log');
  expect(page()).not.toContain('FIU-IND');
  expect(writeFile(savedWorkspace())).not.toMatch(/fiu|suspicious|Mule/i);

  await choose(log.share);
  expect(page()).toContain('Filed: FIU-IND');
  expect(writeFile(savedWorkspace())).toContain('Mule account');
});

describe('several incidents', () => {
  test('starting another keeps the last, and carries over only the organization', async () => {
    seedWorkspace({ name: 'Acme' });
    await report();
    await view('facts');
    await type('Contact', 'Asha');
    await type('Systems affected', 'Payroll');
    await wakeAfter(MINUTE);
    await press(others.start);
    await choose('Data exposed');
    await press('Just now');
    await press(intake.submit);
    await openRow('CERT-In');
    expect(card()).toHaveTextContent(/data exposure at Acme.*Contact: Asha/);
    expect(card()).not.toHaveTextContent('Payroll');

    await press(/Reopen: Ransomware/);
    await openRow('CERT-In');
    expect(card()).toHaveTextContent('Payroll');
  });

  test('a tab stays on its incident and its profile, whatever another tab or a link says', async () => {
    await report();
    const other = {
      kind: 'outage',
      profile: 'markets=us',
      opened: String(START + 1),
      'time.noticed': String(START),
    };
    seedWorkspace({ incidents: { other } });
    await load('markets=eu');
    await press('Mark as filed');
    expect(incidents()).toMatchObject([{ kind: 'ransomware', 'filed.cert-in-notice': String(START) }, other]);

    sessionStorage.clear();
    await load();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Outage');
  });

  // The example is compiled for the firm's own markets.
  const inIndia = jest.requireActual('@content/site').markets.includes('in') ? test : test.skip;

  inIndia('the worked example leaves the real incident alone, and cannot write to a regulator', async () => {
    await report();
    const before = savedWorkspace();
    await load('markets=in,eu&example=1');
    await press('Mark as filed');
    await openRow('CERT-In');
    expect(card()).toHaveTextContent('Example Finance');
    expect(card().querySelector('a')).toBeNull();
    expect(savedWorkspace()).toEqual(before);
  });
});

describe('a drill', () => {
  const prompt = () => screen.getByRole('region', { name: 'EXERCISE' });

  async function startDrill() {
    await press(others.drill);
    await screen.findByText(drilling.start);
    await press(drilling.start);
    await screen.findByRole('region', { name: 'EXERCISE' });
  }

  test('moves on by itself, can be paused and skipped, and runs the deadlines on its own clock', async () => {
    await load('markets=in');
    await startDrill();
    await wakeAfter(8 * MINUTE);
    expect(prompt()).toHaveTextContent('Prompt 2 of 6');
    expect(countdown()).toHaveTextContent('3 h 59 min');
    await press('Pause');
    await wakeAfter(DAY);
    expect(prompt()).toHaveTextContent('Prompt 2 of 6');
    await press('Skip to the next');
    expect(countdown()).toHaveTextContent(/^59 min/);
    await press('Mark as filed');
    expect(incidents()[0]['filed.cert-in-notice']).toBe(String(NOTICED + 5 * HOUR));
  });

  test('is marked, reaches no regulator, leaves real incidents alone, and counts once it is finished', async () => {
    await report();
    const [real] = incidents();
    await wakeAfter(MINUTE);
    await startDrill();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('EXERCISE');
    expect(document.querySelector('a:not([href^="#"])')).toBeNull();
    await openRow('CERT-In');
    expect(card()).toHaveTextContent('Subject: EXERCISE');
    expect(document.querySelector('a:not([href^="#"])')).toBeNull();

    await press('End the exercise');
    expect(savedWorkspace().lastDone).toEqual({});
    await press('Continue the exercise');
    for (let skips = 0; skips < 5; skips += 1) await press('Skip to the next');
    await press('End the exercise');
    expect(Object.keys(savedWorkspace().lastDone)).toEqual(['incident-response-exercise']);
    expect(incidents()[0]).toEqual(real);

    sessionStorage.clear();
    await load();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(/^Ransomware$/);
  });
});

describe('the mailing', () => {
  const withCounts = (counts) => {
    const times = { opened: String(NOTICED), 'time.noticed': String(Date.parse('2026-12-21T12:00Z')) };
    seedWorkspace({
      incidents: {
        a: { kind: 'device', profile: 'markets=us&data=personal&data-role=controller', ...times, ...counts },
      },
    });
    return load();
  };

  test('names each office whose own date comes before the letters’', async () => {
    await withCounts({ 'count.us-tx': '300', 'count.us-vt': '1', 'count.us-pr': '1', 'count.us-md': '1' });
    expect(page()).toContain('One mailing by 4 February 2027');
    const listed = (name) => [...screen.getByRole('list', { name }).children].map((item) => item.textContent);
    expect(listed(/cannot wait for the letters/)).toEqual([
      'Puerto Rico Department of Consumer Affairs, by 31 December 2026',
      'Vermont Attorney General, by 8 January 2027',
      'Texas Attorney General, by 20 January 2027',
    ]);
    expect(listed(/Before or with the letters/)).toEqual(['Maryland Attorney General']);
  });

  test('marks a date that rests on an unconfirmed row alone', async () => {
    await withCounts({ 'count.us-de': '1' });
    expect(page()).toContain('One mailing by 19 February 2027 (not confirmed)');
  });
});
