// No text is cut off, covered or broken inside a word.

import type { App } from '../support/app.ts';
import { named } from '../support/curves.ts';
import { ROSTER } from '../support/environment.ts';
import { exampleAims, spawnWith } from '../support/goals.ts';
import { illegible } from '../support/legibility.ts';
import { sample, withCurves } from '../support/project.ts';
import { Survey } from '../support/survey.ts';
import { expect, test } from '../support/test.ts';

const VIEWS = '.page-head [role=group] .toggle';

async function visit({ page, url }: App, name: string): Promise<void> {
  await page.goto(`${url}?workers=2#/${name}`);
  await page.locator('main').waitFor();
}

async function open(app: App, project: object): Promise<void> {
  await app.page.locator('#project-menu-button').click();
  const file = app.write('A project with a long name, from the last milestone.ballast.json', JSON.stringify(project));
  await app.pick(file, () => app.page.locator('#project-menu > button').nth(-2).click());
  await app.notice.waitFor();
}

async function pin({ page }: App): Promise<void> {
  await page.locator('#baseline-menu-button').click();
  await page.locator('#baseline-menu > button').first().click();
}

/** The fewest runs leave the most of a small machine to the test. */
async function visitSpawn(app: App): Promise<void> {
  await visit(app, 'spawn');
  await app.page.locator('.page-head > select').selectOption('200');
}

async function visitRuns(app: App): Promise<void> {
  const { page } = app;
  await visit(app, 'runs');
  await page.locator('.conditions select').first().selectOption('greedy');
  await page.locator('#run-settings-button').click();
  await app.enter(page.locator('#run-count'), '100');
  await page.keyboard.press('Escape');
}

const WALKS: Record<string, (survey: Survey, app: App) => Promise<void>> = {
  async 'the Overview and the top bar'(survey, app) {
    const { page } = app;
    await visitRuns(app);
    await survey.press('.rail a');
    await survey.look('Overview');
    await open(app, { ...spawnWith({}), name: 'Starfall Survivors II' });
    await survey.look('a notice');
    await pin(app);
    for (const menu of ['project-menu', 'baseline-menu']) await survey.lookAtMenu(menu);
    await survey.press('#project-menu > button');
    await survey.lookAtDialog('projects', '.library-rows li');
    await survey.press(page.locator('.top-bar > button').nth(-2));
    await survey.lookAtDialog('Share', '.sharing');
    await page.keyboard.press('ControlOrMeta+Slash');
    await survey.lookAtDialog('shortcuts', 'kbd');
    for (const link of [2, 3, 4]) {
      await survey.press(page.locator('.rail a').nth(link));
      await survey.look('an invitation');
    }
  },

  async 'importing, saving back and exporting'(survey, app) {
    const { page } = app;
    const button = (name: RegExp) => page.locator('.top-bar').getByRole('button', { name });
    await visitSpawn(app);
    await survey.press('.top-bar > .primary');
    await survey.lookAtDialog('Export', '.export-file');
    await survey.press(button(/^(Import|가져오기)$/));
    await survey.look('Import');
    await app.pick(ROSTER, () => app.dialog.locator('.drop-zone button').first().click());
    await app.dialog.locator('.mapping').first().waitFor();
    await survey.look('a table');
    await app.dialog.locator('footer .primary').click();
    await expect(app.dialog).toBeHidden();
    await pin(app);
    await survey.press(page.getByRole('tab').nth(1));
    await survey.lookWithSelection('assumed values');
    await app.enter(app.selected.locator('.entry:not(.text) input').first(), '/1.07');
    await page.keyboard.press('ControlOrMeta+S');
    await survey.look('a full top bar');
    await survey.press(button(/^(Save back|원본에 저장)$/));
    await survey.lookAtDialog('Save back', '[aria-busy=false]');
  },

  async Spawn(survey, app) {
    const { page } = app;
    await visitSpawn(app);
    await survey.each('[role=tab]', (name) => survey.lookWithSelection(name));
    await survey.press(page.getByRole('tab').first());
    await page.locator('.presence .key').nth(2).focus();
    await page.locator('.axis [role=slider]').press('End');
    await survey.look('a key, late in the replay');
    await survey.press('.goal-button');
    await survey.lookAtDialog('a goal', '.goal-form');

    const waves = sample((spawn) => {
      spawn.events = [60, 70, 80, 95, 400, 830].map((at, index) => ({ enemy: spawn.enemies[index].id, at, count: 12 }));
    });
    await open(app, waves);
    await survey.look('waves');
  },

  async Budget(survey, app) {
    const { page } = app;
    await visit(app, 'budget');
    await survey.look('the model');
    for (const [index, content] of ['.fit-proposal', 'table', '.report'].entries()) {
      await survey.press(page.locator('.page-head > .actions:last-child button').nth(index));
      await survey.lookAtDialog(`task ${index + 1}`, content);
    }
    await survey.each(VIEWS, (view) => survey.each('[role=tab]', (tab) => survey.lookWithSelection(`${view} ${tab}`)));
  },

  async Affixes(survey, app) {
    await visit(app, 'affixes');
    await survey.look('the target');
    await survey.each(VIEWS, (name) => survey.lookWithSelection(name));
  },

  async Runs(survey, app) {
    await visitRuns(app);
    await survey.lookAtMenu('run-settings');
    await survey.each(VIEWS, async (view) => {
      await survey.lookWithSelection(view);
      if ((await app.page.locator('.shelves, .doors').count()) === 0) return;
      await survey.each('.shelves .toggle, .door', (shelf) => survey.lookWithSelection(`${view} ${shelf}`));
    });
    for (const next of ['.door', '.choice-card .primary', 'button.map-node']) {
      await survey.press(next);
      await survey.look(`after ${next}`);
    }
  },

  async Curves(survey, app) {
    const { page } = app;
    await visit(app, 'curves');
    await survey.each('.curve-list .pane > button');
    await survey.press('.curve-list .pane > button');
    await survey.press(page.locator('.page-head button').last());
    await survey.lookAtDialog('engines', '.formats');

    const keys = [
      { x: 1, y: 1_234_567 },
      { x: 12, y: 98_765_432 },
    ];
    await open(app, withCurves(named('Gold', keys)));
    await page.locator('.curve-chart .key').first().focus();
    await page.locator('#family').selectOption('logistic');
    await survey.look('millions');
  },

  async Tune(survey, app) {
    const { page } = app;
    await visitRuns(app);
    await survey.press(page.locator('.rail a').last());
    await survey.look('goals');
    await open(app, spawnWith(exampleAims()));
    await pin(app);
    await survey.press('.goal-table > .actions button');
    await survey.lookAtDialog('figures', '.picker');
    await survey.press('.tuner > .actions button');
    await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'met', { timeout: 60_000 });
    await survey.look('a proposal');
    await survey.press('.tuner .footnote .primary');
    await survey.press(page.locator(VIEWS).nth(1));
    await page.locator('.sweep select').selectOption('50');
    await survey.look('a sweep');
    await survey.press(page.locator('.levers .toggle').nth(1));
    await page.locator('.heat-map').waitFor();
    await survey.look('a map');
    for (const view of [2, 3]) {
      await survey.press(page.locator(VIEWS).nth(view));
      await survey.look(`view ${view + 1}`);
    }
  },
};

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1280, height: 720 } });
    for (const [subject, walk] of Object.entries(WALKS)) {
      test(`all text can be read in ${subject}`, async ({ app }) => {
        test.slow();
        const survey = new Survey(app);
        await walk(survey, app);
        expect([...survey.faults].map(([fault, place]) => `${place}: ${fault}`)).toEqual([]);
      });
    }
  });
}

test.describe('the probe', () => {
  const box = (style: string, content: string) => `<div style="width: 60px; ${style}">${content}</div>`;
  const over = 'position: absolute; top: 8px; left: 20px';
  const sticky = box('position: sticky; top: 0; background: white', 'Name');

  const faults = [
    ['clipped: “Regeneration”', box('overflow: hidden', 'Regeneration')],
    ['clipped: “Two long lines”', box('height: 22px; contain: strict', 'Two long lines')],
    ['clipped: “Heavy Battleship”', '<input style="width: 60px" value="Heavy Battleship">'],
    ['clipped: “After previous”', '<select style="width: 90px"><option>After previous</select>'],
    ['clipped: “Before the start”', box('overflow: auto', '<p style="margin-left: -9px">Before the start</p>')],
    ['ellipsised: “1,234,567,890”', box('overflow: hidden; text-overflow: ellipsis', '1,234,567,890')],
    ['clipped: “Share”', `<main style="overflow: auto">${box('margin-left: 100vw', 'Share')}</main>`],
    ['off the screen: “Export”', box('margin-left: 100vw', 'Export')],
    ['off the screen: “Pin”', box('position: fixed; top: 100vh', 'Pin')],
    ['spilt: “Regeneration”', box('border: 1px solid', 'Regeneration')],
    ['broken: “Regeneration”', box('overflow-wrap: anywhere', 'Regeneration')],
    ['broken: “보호막재생속도”', box('', '보호막재생속도')],
    ['collides with “Wave 2”: “Wave 1”', '<svg><text y="20">Wave 1</text><text y="22">Wave 2</text></svg>'],
    ['covered by div: “Survival”', `Survival${box(`${over}; height: 20px; background: red`, '')}`],
    ['under a notice: “”', `<button style="padding: 20px"></button><p class="notice" style="${over}">Undone</p>`],
  ];

  test('finds each kind of fault, once', async ({ page }) => {
    for (const [kind, html] of faults) {
      await page.setContent(`<!doctype html>${html}`);
      expect.soft(await illegible(page)).toEqual([expect.stringContaining(kind)]);
    }
  });

  test('passes text that wraps between words, or can be scrolled to', async ({ page }) => {
    const list = box('height: 60px; overflow: auto', `${sticky}${'<div>Regeneration</div>'.repeat(9)}`);
    const words = box('word-break: keep-all', '보호막 재생 속도 and well-kept words');
    await page.setContent(`<!doctype html>${list}${words}`);
    await page.getByText('Regeneration').last().scrollIntoViewIfNeeded();
    expect(await illegible(page)).toEqual([]);
  });
});
