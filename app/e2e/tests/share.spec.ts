// Links and the change report.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

import type { App } from '../support/app.ts';
import { manyItems } from '../support/budget.ts';
import { FORMAT_1 } from '../support/environment.ts';
import { showTune, spawnWith } from '../support/goals.ts';
import { pin, showProjects } from '../support/library.ts';
import { expect, test } from '../support/test.ts';
import { testTour } from '../support/tour.ts';

const MARKUP = '<img src=x onerror=console.error(1)>';

async function copyLink(app: App): Promise<string> {
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect(app.dialog).toContainText('Copied.');
  await app.page.keyboard.press('Escape');
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test('a link gives a clean profile the same project, figures and moment', async ({ app, page, stranger }) => {
  await app.visit();
  await app.drag(app.slider('Target presence, key 3'), 10, -20);
  await app.enter(app.field('Initial budget'), '61');
  await app.button('Novice').click();
  await app.enter(app.field('Seed'), '77');
  await app.settled();
  await app.enter(app.field('Run'), '12');
  await app.button('Medium Bomber').click();
  await page.keyboard.press('Period');
  const link = await copyLink(app);
  expect(link.length).toBeLessThan(500);

  await stranger.page.goto(link);
  await expect(stranger.notice).toContainText('Opened Starfall as a new project');
  for (const metric of ['in_band', 'survived']) expect(await stranger.figure(metric)).toBe(await app.figure(metric));
  await expect(stranger.selected).toContainText('Medium Bomber');
  await expect(stranger.field('Run')).toHaveValue('12');
  await expect(stranger.page.locator('.log')).toHaveText((await page.locator('.log').textContent()) ?? '');
  expect((await stranger.save()).text).toBe((await app.save()).text);

  await stranger.saved();
  await stranger.page.reload();
  await expect(await showProjects(stranger)).toHaveCount(1);
});

test('a link makes a copy beside local work, and a bad one changes nothing', async ({ app, page }) => {
  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  const link = await copyLink(app);
  await app.enter(app.field('Initial budget'), '62');
  const follow = (link: string) => page.evaluate((hash) => (location.hash = hash), link.slice(link.indexOf('#')));

  const inflating = `#/link/1.${deflateSync(`{"view": {}}\n${' '.repeat(6 << 20)}`).toString('base64url')}z`;
  for (const [bad, cause] of [
    [link.slice(0, -20), 'cut short'],
    [inflating, 'more than 5 MB'],
    ['#/link/2.later', 'newer version'],
  ]) {
    await follow(bad);
    await expect(app.notice).toContainText(cause);
    await expect(app.field('Initial budget')).toHaveValue('62');
  }

  await follow(link);
  await expect(app.field('Initial budget')).toHaveValue('61');
  await app.button('Go back').click();
  await expect(app.field('Initial budget')).toHaveValue('62');
});

test('a link that is too long for a chat says so, and offers the file', async ({ app }) => {
  await app.visit();
  await app.openFile(app.write('many.ballast.json', manyItems(500, 4, false)));
  await expect(app.notice).toContainText('Opened');
  await app.button('Share').click();
  await expect(app.dialog).toContainText('too long for a chat that takes 2,000');
  const { text } = await app.download(() => app.page.keyboard.press('Enter'));
  expect(JSON.parse(text)).toHaveProperty('budget.items.entries.499');
});

test('a link of format 1 opens', async ({ app, page }) => {
  await page.goto(`${app.url}#/link/${readFileSync(join(FORMAT_1, 'link.txt'), 'utf8').trim()}`);
  await expect(app.field('Seed')).toHaveValue('77');
  const stored = JSON.parse(readFileSync(join(FORMAT_1, 'project.ballast.json'), 'utf8')) as Record<string, unknown>;
  expect(JSON.parse((await app.save()).text)).toMatchObject(stored);
});

test('a report tells what changed, why and to what effect, and names stay text', async ({ app, page, stranger }) => {
  const project = { ...spawnWith({ goals: [{ metric: 'spawn.average.survived', min: 0.99 }] }), name: MARKUP };
  Object.assign(project.spawn.enemies[0], { name: MARKUP, assumed: ['damage'] });
  project.spawn.players[1].name = '=1+1';
  await app.visitWith(project);
  await pin(app, '*Monday*');
  await app.drag(app.slider('Target presence, key 3'), 0, -20);
  await app.button(MARKUP, page.locator('main')).click();
  await app.enter(app.field('HP', app.selected), '60');

  await showTune(app, 'Report');
  await page.getByLabel('Why did you make these changes?').fill(`Too calm.\n</article>${MARKUP}`);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
  const markdown = (await app.download(() => app.button('Download Markdown').click())).text;
  expect(markdown.match(/^## .*/gm)).toEqual([
    '## What changed',
    '## Why',
    '## What it does',
    '## Assumptions',
    '## Still open',
  ]);
  expect(markdown).toContain('| Enemies › \\<img src=x onerror=console.error(1)\\> › HP | 45 | 60 |');
  expect(markdown).toMatch(/\| =1\+1 › Time in target band \| 52\.8% ± 0\.3 \| .* \| [▲▼] .* pts \| .* to .* \|/);
  expect(markdown).toMatch(/\\\*Monday\\\*.*Too calm\..*assumed.*Damage \(1\).*≥ 99%.*Missed/s);

  const html = await app.download(() => app.button('Download HTML').click());
  await stranger.page.setContent(html.text);
  await expect(stranger.page).toHaveTitle(`Balance changes: ${MARKUP}`);
  await expect(stranger.page.locator('article')).toContainText(`</article>${MARKUP}`);
  const widths = await stranger.page
    .locator('img')
    .evaluateAll((all: HTMLImageElement[]) => all.map((own) => own.naturalWidth));
  expect(widths.map((width) => width > 600)).toEqual([true, true]);
  await expect(page.locator('img')).toHaveCount(0);

  await page
    .locator('.report-chart')
    .last()
    .getByRole('button', { name: /^Copy the data/ })
    .click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\t'=1+1\t");
});

testTour(
  'sharing, the projects and the export are',
  async (app) => {
    await app.visit();
    await pin(app, '');
    await app.enter(app.field('Initial budget'), '400');
    await app.saved();
  },
  async (app, inspect) => {
    const { page } = app;
    const dialog = async (open: () => Promise<unknown>, part: string) => {
      await open();
      await page.locator(part).first().waitFor();
      await inspect('dialog');
      await page.keyboard.press('Escape');
    };
    const buttons = page.locator('.top-bar > button');
    await dialog(() => buttons.last().click(), '.export-file');
    await dialog(() => buttons.nth(-2).click(), '.sharing');
    await dialog(() => page.keyboard.press('ControlOrMeta+Slash'), 'kbd');
    await page.locator('#project-menu-button').click();
    await dialog(() => page.locator('#project-menu > button').first().click(), '.library-rows li');

    await page.getByRole('tab').last().click();
    await inspect('.log-files');
    await buttons.nth(-2).click();
    await page.locator('.sharing button').last().click();
    await page.locator('.report-form .primary:enabled').waitFor({ timeout: 60_000 });
    await inspect('main');
  },
);
