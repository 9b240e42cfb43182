import type { Page } from 'playwright/test';
import { cautions, intake, others } from '@content/tools/incident/copy';
import { places } from '@content/rules/places';
import { paste } from '@content/tools/incident/counts';
import { drilling } from '@content/tools/incident/drills';
import { example } from '@content/tools/incident/example';
import { calling, sheet } from '@content/tools/incident/page';
import { telling } from '@content/tools/incident/telling';
import { toHref } from '@/lib/base/hrefs';
import { routes, toolRoutes } from '@/lib/base/routes';
import { readWord } from '@/lib/formats/testing/read-office';
import { exampleLink } from '@/lib/tools/shared/link';
import { emptyPage } from '@/scripts/bench/empty-page';
import { scriptBytes, weigh } from '@/scripts/bench/weigh';
import { expectNoAxeViolationsInEitherTheme } from './support/axe';
import { download } from './support/download';
import { needsTools } from './support/offer';
import { whilePrinting } from './support/print';
import { expect, phone, test, visit } from './support/test';

needsTools('incident');

test.use({ ...phone, timezoneId: 'Asia/Kolkata' });

const desk = toHref(toolRoutes.incident);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Incident' }).getByRole('link', { name });

async function report(page: Page, kind: string) {
  await page.getByLabel(kind).tap();
  await button(page, 'Just now').tap();
  await button(page, intake.submit).tap();
}

async function expectShortViews(page: Page, { withAxe = true } = {}) {
  for (const name of ['Tell', 'Facts', 'Log', 'Do now']) {
    await tab(page, name).tap();
    await expect(tab(page, name)).toHaveAttribute('aria-current', 'page');
    await expect(page.getByText('Opening…')).toBeHidden();
    await expect(tab(page, name)).toBeInViewport();
    expect((await page.locator('main').boundingBox())!.height, name).toBeLessThanOrEqual(5000);
    if (withAxe) await expectNoAxeViolationsInEitherTheme(page, '[data-incident-open]');
  }
}

test('a visitor on a phone reaches a deadline from the home page, and keeps a log with the network down', async ({
  page,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
  await page.clock.setFixedTime('2026-12-25T01:40:00+05:30');
  await visit(page, toHref(routes.home));
  await page.locator(`header a[href="${desk}"]:visible`).tap();
  await expect(page.locator('main a[href^="tel:"], main a[href^="mailto:"]').first()).toBeInViewport();
  await expect(page.getByLabel('India', { exact: true })).toBeInViewport();
  await expect(page.getByText(cautions.offline)).toBeAttached();

  await context.setOffline(true);
  await page.getByLabel('India', { exact: true }).tap();
  await report(page, 'Ransomware');
  const card = page.getByRole('article', { name: 'CERT-In' });
  await expect(card.getByRole('timer')).toContainText('by 07:40 IST, 25 December');
  await expect(button(page, 'Mark as filed')).toBeInViewport();

  await card.getByRole('link', { name: 'Open the draft' }).tap();
  await expect(page.getByRole('link', { name: 'incident@cert-in.org.in' })).toBeInViewport();
  await button(page, 'Fill in this draft').tap();
  await page.getByLabel('Organization').fill('Acme');
  await button(page, 'Mark as filed').tap();
  await card.getByLabel('Reference').fill('CI-7');
  await expectNoAxeViolationsInEitherTheme(page, '[data-incident-open]');
  await tab(page, 'Log').tap();
  const log = await readWord(await download(button(page, 'Save the log')));
  expect(log.text).toMatch(/Reference: CI-7[^]*ransomware at Acme/);

  await page.goBack();
  await expect(tab(page, 'Tell')).toHaveAttribute('aria-current', 'page');
  await page.reload();
  await expect(button(page, /^CERT-In/)).toContainText('Filed');
});

async function pasteCounts(page: Page, ...lists: string[]) {
  await tab(page, 'Facts').tap();
  await page
    .getByRole('radiogroup', { name: /encrypted/ })
    .first()
    .getByLabel('No', { exact: true })
    .tap();
  for (const [index, counts] of lists.entries()) {
    const box = page.locator('details', { hasText: paste.title }).nth(index);
    await box.getByText(paste.title).tap();
    await box.getByLabel(paste.label).fill(counts);
    await box.getByRole('button', { name: paste.button }).tap();
    await expect(box.getByLabel(paste.label)).toHaveValue('');
  }
}

const countsIn = (wanted: string, most?: number) =>
  places
    .flatMap(({ name, group }) => (group === wanted ? `${name}\t12000` : []))
    .slice(0, most)
    .join('\n');

test('a stolen laptop in nine states gets one mailing date, its regulators and its letters', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-29T10:00:00+05:30');
  await visit(page, `${desk}?markets=us&data=personal`);
  await report(page, 'Lost or stolen device');
  await expect(page.getByLabel(/Lock the device remotely/)).toBeVisible();
  await pasteCounts(
    page,
    'State\tPeople\nVirginia\t1,480\nCA\t600\nNew York\t390\nFL\t310\nTexas\t260\nMD\t210\nMA\t90\nNJ\t40\nMN\t20\nTotal\t3,400',
  );
  await expectShortViews(page);

  await tab(page, 'Tell').tap();
  await expect(page.getByText('One mailing by 28 January 2027')).toBeVisible();
  await expect(button(page, /^Maryland Attorney General/)).toContainText('Before the letters');
  await expect(button(page, /^Texas Attorney General/)).toContainText('260 people');
  await expect(button(page, /^Florida Dep/)).toHaveCount(0);
  await button(page, /^Residents/).tap();
  await button(page, /^Massachusetts residents/).tap();
  const letter = await readWord(await download(button(page, 'Download this letter')));
  expect(letter.text).toContain('right to obtain any police report');
});

test('every view is short with all the states at once, before and after the mailing', async ({ page }) => {
  await visit(page, `${desk}?markets=us&data=personal`);
  await report(page, 'Lost or stolen device');
  await pasteCounts(page, countsIn('us'));
  await expectShortViews(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole('link', { name: 'Letters, in Word' })).toBeInViewport({ ratio: 1 });
  await tab(page, 'Tell').tap();
  await button(page, 'Mark the letters as sent').tap();
  await expect(page.getByText('One mailing')).toBeHidden();
  await expectShortViews(page);
});

// Twelve is the most counts that are shown unfolded.
for (const most of [12, undefined])
  test(`every view is short with ${most ?? 'all'} states and EU countries together`, async ({ page }) => {
    await visit(page, `${desk}?markets=us,eu&data=personal`);
    await report(page, 'Lost or stolen device');
    await pasteCounts(page, countsIn('us', most), countsIn('eu', most));
    await expectShortViews(page, { withAxe: false });
  });

const addedKilobytes = (files) => (scriptBytes(files) - emptyPage.scriptBytes) / 1000;

test('from a first visit to all the states in every view, the page downloads at most 35 kB of JavaScript', async ({
  page,
}) => {
  const files = await weigh(page, async () => {
    await visit(page, `${desk}?markets=us&data=personal`);
    await expect(page.getByText(cautions.offline)).toBeAttached();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await report(page, 'Lost or stolen device');
    await pasteCounts(page, countsIn('us'));
    await expectShortViews(page, { withAxe: false });
  });
  const added = addedKilobytes(files.filter(({ isFromWorker }) => !isFromWorker));
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThanOrEqual(35);

  // What the worker hands over is no download, but a phone still has to run it.
  for (const [view, budget] of Object.entries({ now: 45, tell: 45, facts: 46, log: 46 })) {
    await page.goto('about:blank');
    const run = await weigh(page, async () => {
      await visit(page, `${desk}#${view}`);
      await expect(page.locator(`a[href="#${view}"][aria-current]`)).toBeVisible();
      await expect(page.getByText('Opening…')).toBeHidden();
    });
    expect(addedKilobytes(run), view).toBeGreaterThan(added);
    expect.soft(addedKilobytes(run), view).toBeLessThanOrEqual(budget);
  }
});

test('paper gets the rows that the screen folds away', async ({ page }) => {
  await visit(page, `${desk}?markets=us&data=personal`);
  await report(page, 'Lost or stolen device');
  await pasteCounts(page, countsIn('us'));
  await tab(page, 'Tell').tap();
  await expect(button(page, telling.residents)).toHaveAttribute('aria-expanded', 'false');
  const rows = () => page.locator('[data-row]').count();
  const onScreen = await rows();
  expect(await whilePrinting(page, '[data-row]')).toBeGreaterThanOrEqual(onScreen + 54);
  expect(await rows()).toBe(onScreen);

  await expect(page.getByText(calling.heading)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(calling.heading)).toBeHidden();
  await expect.poll(rows).toBeGreaterThanOrEqual(onScreen + 54);
});

test.describe('where no worker is allowed', () => {
  test.use({ serviceWorkers: 'block' });

  test('an open incident takes counts and shows a state’s draft with the network down', async ({
    page,
    context,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
    const scripts = new Set<unknown>();
    page.on('request', (request) => request.resourceType() === 'script' && scripts.add(request));
    page.on('requestfinished', (request) => scripts.delete(request));
    await visit(page, `${desk}?markets=us&data=personal`);
    await report(page, 'Lost or stolen device');
    await page.getByLabel(/Lock the device remotely/).tap();
    await expect.poll(() => scripts.size).toBe(0);
    await context.setOffline(true);

    await pasteCounts(page, 'Texas\t260');
    await tab(page, 'Tell').tap();
    await button(page, /^Texas Attorney General/).tap();
    await expect(page.getByRole('article', { name: /^Texas Attorney General/ })).toContainText('Subject:');
    await tab(page, 'Log').tap();
    await expect(page.getByRole('list', { name: 'Incident log' })).toBeVisible();
  });
});

test('every view of the worked example is short', async ({ page }) => {
  await visit(page, `${desk}?${exampleLink(example.query)}`);
  await expectShortViews(page);
});

test('two tabs keep to their own incidents, and a colleague’s file joins the log', async ({
  page,
  context,
  browser,
}) => {
  await visit(page, `${desk}?markets=in`);
  await report(page, 'Ransomware');
  const second = await context.newPage();
  await visit(second, desk);
  await button(second, others.start).tap();
  await report(second, 'Outage');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ransomware');

  const asFile = async (from: Page) => ({
    name: 'incident.json',
    mimeType: 'application/json',
    buffer: await download(button(from, 'Save this incident')),
  });
  await tab(page, 'Log').tap();
  const colleague = await (
    await browser.newContext({ ...phone, baseURL: new URL(page.url()).origin })
  ).newPage();
  await visit(colleague, desk);
  await colleague.getByLabel('Saved file').setInputFiles(await asFile(page));
  await expect(colleague.getByRole('heading', { level: 1 })).toHaveText('Ransomware');
  await expect(button(colleague, /Reopen/)).toHaveCount(0);
  await tab(colleague, 'Log').tap();
  await colleague.getByLabel('Note a call').fill('Rang the insurer');
  await button(colleague, 'Add to the log').tap();

  await page.getByLabel('Saved file').setInputFiles(await asFile(colleague));
  await expect(page.getByRole('list', { name: 'Incident log' })).toContainText('Rang the insurer');
  await colleague.context().close();
});

test('a drill ends in an after-action report', async ({ page }) => {
  await visit(page, `${desk}?markets=in`);
  await button(page, others.drill).tap();
  await button(page, drilling.start).tap();
  await button(page, 'Mark as filed').tap();
  await expectNoAxeViolationsInEitherTheme(page, '[data-incident-open]');
  await button(page, 'End the exercise').tap();
  await page.getByLabel(drilling.attendees).fill('Asha, CISO');
  await page.getByRole('textbox', { name: 'Action 1' }).fill('Test a restore');
  const { text } = await readWord(await download(button(page, 'After-action report')));
  expect(text).toMatch(/EXERCISE[^]*1 met[^]*Asha, CISO[^]*Test a restore/);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the desk gives the urgent contact and the first hour, and leads to the table', async ({ page }) => {
    await page.goto(desk);
    await expect(page.getByText(intake.submit)).toBeHidden();
    await expect(page.locator('main a[href^="tel:"], main a[href^="mailto:"]').first()).toBeInViewport();
    await expect(
      page.getByRole('listitem').filter({ hasText: 'Disconnect your backups' }).last(),
    ).toBeVisible();
    await page.getByRole('link', { name: sheet.link }).first().tap();
    const row = page.locator('tr', { hasText: 'CERT-In' }).first();
    await expect(row).toContainText('6 hours from noticing');
    await expect(row.getByRole('link', { name: 'incident@cert-in.org.in' })).toBeVisible();
  });
});
