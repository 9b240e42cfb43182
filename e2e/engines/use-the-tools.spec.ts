import { parse } from 'csv-parse/sync';
import { cautions, intake } from '@content/tools/incident/copy';
import { examples } from '@content/tools/navigator/copy';
import { toHref } from '@/lib/base/hrefs';
import { routes, toolRoutes } from '@/lib/base/routes';
import { readWord, readWorkbook } from '@/lib/formats/testing/read-office';
import { scopeBook } from '@/lib/tools/scope/book';
import { outFolder } from '@/scripts/build/paths';
import { startPreview } from '@/scripts/serve/preview-server';
import { freePort } from '@/scripts/serve/test-ports';
import type { Target } from './in-page';
import { expect, test } from './test';

const profile = `?${examples[0]!.query}`;
const button = (words: string): Target => ['main button', words];
const organization: Target = ['main input', 'Your organization'];
const checkedBoxes = `document.querySelectorAll('main [type=checkbox]:checked').length`;

test('the Navigator keeps an answer for its bare address, and saves its calendar', async ({ visitor }) => {
  await visitor.open(`${routes.navigator}?markets=in&ask=markets`);
  await visitor.finds(checkedBoxes, 1);
  await visitor.press(['main label', 'EU or EEA']);
  await visitor.finds(`location.search.includes('markets=in,eu')`, true);
  await visitor.open(routes.navigator);
  await visitor.finds(checkedBoxes, 2);

  await visitor.press(['main summary', 'Testing calendar']);
  await visitor.download(button('Download CSV'), /\.csv$/, (file) =>
    expect(parse(file, { bom: true, columns: true })[0]).toHaveProperty('Test'),
  );
});

test('with its server gone, the incident desk names the deadlines, survives a reload and saves the log', async ({
  visitor,
}) => {
  const port = await freePort();
  const stop = await startPreview(outFolder, port, () => {});
  try {
    await visitor.open(`http://localhost:${port}${toHref(toolRoutes.incident + profile)}`);
    await visitor.sees(['main p', cautions.offline]);
  } finally {
    await stop();
  }
  await visitor.press(['main label', 'Ransomware']);
  await visitor.press(button('Just now'));
  await visitor.press(button(intake.submit));
  await visitor.sees('main [role=timer]');
  await visitor.reload();
  await visitor.sees('main [role=timer]');

  await visitor.press(['main nav a', 'Log']);
  await visitor.download(button('Save the log'), /\.docx$/, async (file) =>
    expect((await readWord(file)).text).toMatch(/ransomware/i),
  );
});

test('the readiness check keeps an answer over a reload, and saves the register', async ({ visitor }) => {
  const answer = '#questions fieldset [value=not-yet]';
  await visitor.open(toolRoutes.readiness + profile);
  await visitor.press(button('Start: '));
  await visitor.press('#questions fieldset label:has([value=not-yet])');
  await visitor.finds(`document.querySelector('${answer}').checked`, true);
  await visitor.reload();
  await visitor.finds(`document.querySelector('${answer}')?.checked`, true);

  await visitor.download(button('Gap register'), /\.xlsx$/, async (file) =>
    expect((await readWorkbook(file)).Actions!.length).toBeGreaterThan(1),
  );
});

test('the Scope step keeps a count and a rate over a reload, and gives a budget', async ({ visitor }) => {
  const { page, counts } = scopeBook.tests[0]!;
  const count: Target = ['main input', counts[0]!.label];
  await visitor.open(`${toolRoutes.scope}?tests=${page}`);
  await visitor.type(count, '3');
  await visitor.type(['main input', 'Your day rate'], '$900');
  await visitor.sees(['main strong', 'Budget: USD']);
  await visitor.reload();
  await visitor.seesValue(count, '3');
  await visitor.sees(['main strong', 'Budget: USD']);
});

for (const [tool, address, download] of [
  ['RFP', `${toolRoutes.boardPack}/?tests=${scopeBook.tests[0]!.page}#bidders`, 'Download the RFP'],
  ['board paper', toolRoutes.boardPack + profile, 'Board paper'],
] as const) {
  test(`the ${tool} keeps an answer over a reload, and puts it in its Word file`, async ({ visitor }) => {
    await visitor.open(address);
    await visitor.press(button('Your organization’s name'));
    await visitor.type(organization, 'Acme');
    await visitor.seesValue(organization, 'Acme');
    await visitor.reload();
    await visitor.sees(['main article', 'Acme']);

    await visitor.download(button(download), /\.docx$/, async (file) =>
      expect((await readWord(file)).text).toContain('Acme'),
    );
  });
}
