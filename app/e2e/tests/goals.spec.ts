// Goals, the Overview, and the tuner.

import { readFileSync } from 'node:fs';

import { gridOf, visitSheets } from '../support/affixes.ts';
import { checkCommand, tuneCommand } from '../support/command.ts';
import { SAMPLE } from '../support/environment.ts';
import { choose, exampleAims, goalRow, spawnWith, type Aims } from '../support/goals.ts';
import { Grid } from '../support/grid.ts';
import { expect, test } from '../support/test.ts';
import { testTour } from '../support/tour.ts';

const SURVIVAL = 'spawn.average.survived';
const SLOW = { timeout: 60_000 };

test('from setting a goal to accepting and undoing the result', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  await app.button('Set a goal', app.headline('survived')).click();
  await app.enter(app.field('At least', app.dialog), '300%%');
  await expect(app.dialog).toContainText('is not a number');
  await app.draft(app.field('At least', app.dialog), '50');
  await app.enter(app.field('At most', app.dialog), '20');
  await expect(app.dialog).toContainText('The lower end is above the upper one.');
  await app.enter(app.field('At most', app.dialog), '65');
  await expect(app.headline('survived').locator('.goal-button')).toHaveText('✕ 50–65%');

  await app.goTo('Tune');
  await expect(app.button('Find values')).toBeDisabled();
  await app.button('Propose').click();
  await expect(page.locator('[data-free]').first()).toBeVisible(SLOW);
  const before = await app.project();
  await app.button('Find values').click();
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'met', SLOW);
  expect(await app.project()).toEqual(before);

  await app.button('Accept').click();
  await expect(goalRow(app, SURVIVAL)).toContainText('✓ Met');
  const [goal] = checkCommand((await app.save()).path).goals;
  expect(goal.status).toBe('met');
  await expect(goalRow(app, SURVIVAL).locator('data')).toHaveAttribute('value', String(goal.value));

  await app.undo();
  expect(await app.project()).toEqual(before);
  await expect(goalRow(app, SURVIVAL)).toContainText('✕ Missed');
});

test('a percentile gets a goal of its own, which the command judges alike', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  await app.goTo('Tune');
  await app.button('Add goal…').click();
  await choose(app, 'average peak_alive');
  await app.draft(app.field('At most', app.dialog), '1');
  await app.dialog.getByRole('combobox', { name: 'Of the runs' }).selectOption({ label: 'Percentile 90' });
  await app.dialog.locator('footer .primary').click();

  const row = goalRow(app, 'spawn.average.peak_alive.p90');
  await expect(row).toContainText('Percentile 90');
  await expect(row).toContainText('✕ Missed');
  const [goal] = checkCommand((await app.save()).path).goals;
  expect([goal.status, Number.isInteger(goal.value)]).toEqual(['missed', true]);
  await expect(row.locator('data')).toHaveAttribute('value', String(goal.value));

  await page.evaluate(() => (location.hash = '#/spawn'));
  const mark = app.headline('peak_alive').locator('.goal-button');
  await expect(mark).toHaveText('✕ P90 ≤ 1');
  await mark.click();
  const statistic = app.dialog.getByRole('combobox', { name: 'Of the runs' });
  await expect(statistic.locator(':checked')).toHaveText('Percentile 90 (≤ 1)');
  await statistic.selectOption({ label: 'Mean' });
  await expect(app.field('At most', app.dialog)).toHaveValue('');
  await app.button('Close', app.dialog).click();

  await app.button('Set a goal', app.headline('survived')).click();
  await expect(app.dialog.getByRole('combobox')).toHaveCount(0);
});

test('two workers propose what the command does, and an edit outdates it', async ({ app, page }) => {
  await app.visit({ workers: 2 });
  const given = app.write('given.ballast.json', JSON.stringify(spawnWith(exampleAims())));
  await app.openFile(given);
  await app.goTo('Tune');
  await app.button('Find values').click();
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'met', SLOW);

  await app.enter(app.field('At least', goalRow(app, SURVIVAL)), '51');
  await expect(app.button('Accept')).toBeDisabled();
  await app.undo();
  await app.button('Accept').click();
  tuneCommand(given, app.scratch('tuned.json'));
  const tuned = JSON.parse(readFileSync(app.scratch('tuned.json'), 'utf8')) as { spawn: unknown };
  expect(await app.spawn()).toEqual(tuned.spawn);
});

test('an impossible goal gives the nearest result and the bound in the way', async ({ app, page }) => {
  const aims = {
    goals: [{ metric: 'spawn.average.peak_alive', min: 250 }],
    free: [{ path: 'spawn.max_alive', min: 3, max: 6 }],
  };
  const project = spawnWith(aims);
  project.spawn.max_alive = 4;
  await app.visitWith(project);
  await app.goTo('Tune');
  await app.button('Find values').click();
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'unmet', SLOW);
  await expect(page.locator('.blocking-bounds')).toContainText('held by its upper bound, 6');
  await expect(page.locator('.tweaks td')).toHaveText(['4', '6']);

  await app.button('Widen and retry').click();
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'unmet', SLOW);
  await expect(page.locator('.tweaks td').last()).toHaveText(/^(1\d|2[0-4])$/);
});

test('the tuner goes on behind a live edit, and stops with its best so far', async ({ app, page }) => {
  // Two hours of play make each of its rounds long.
  const project = spawnWith({ ...exampleAims(), goals: [{ metric: 'spawn.average.in_band', min: 0.999 }] });
  Object.assign(project.spawn, { duration: 7200, tick: 0.5 });
  for (const player of project.spawn.players) player.hp = 1e9;
  await app.visitWith(project);
  const before = await app.figure('in_band');
  await app.goTo('Tune');
  await app.button('Find values').click();
  await expect(page.locator('.tuner-status')).toHaveText('Searching…', SLOW);

  await app.goTo('Spawn');
  await app.enter(app.field('Initial budget'), '4000');
  await expect.poll(() => app.figure('in_band')).not.toBe(before);
  await app.goTo('Tune');
  await app.button('Stop').click();
  await expect(page.locator('.tuner-status')).toContainText('not confirmed');
});

test("a grid's cell gets a goal by pointer and by key", async ({ app, page }) => {
  const matrix = await visitSheets(app);
  await matrix.of('Early', 'Headroom').hover();
  await page.locator('.goal-offer').click();
  await expect(app.dialog).toContainText('Early › Headroom');
  await app.enter(app.field('At least', app.dialog), '1');
  await expect(app.dialog).toBeHidden();

  await (await gridOf(app, 'Stack matrix', 'Builds')).of('Early', 'DPS').click();
  await page.keyboard.press('Alt+g');
  await expect(app.field('At least', app.dialog)).toBeFocused();
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(app.dialog).toBeHidden();

  // Its headroom is 0.82, and its DPS 2.07.
  await app.goTo('Tune');
  const status = (name: string) => page.getByRole('row', { name }).locator('.goal-status');
  await expect(status('Early › Headroom')).toHaveText('✕ Missed');
  await expect(status('Early › DPS')).toHaveText('✓ Met');
});

test('a goal follows a new id, and one whose subject is removed is a problem', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  await app.goTo('Tune');
  await app.button('Add goal…').click();
  await choose(app, 'average surv');
  await app.enter(app.field('At least', app.dialog), '1');
  await app.button('Add parameter…').click();
  await choose(app, 'light fighter hp');
  await expect(page.locator('[data-free] input').first()).toHaveValue('22.5');

  await app.goTo('Spawn');
  const enemies = await Grid.open(app, 'Enemies');
  await enemies.cell(0, 'Name').click();
  await app.enter(app.field('ID', app.selected), 'dart');
  expect(((await app.project()) as Aims).free?.[0].path).toBe('spawn.enemies.dart.hp');
  await app.button('Remove', enemies.panel).click();
  const players = await Grid.open(app, 'Players');
  await players.cell(1, 'Name').click();
  await app.button('Remove', players.panel).click();

  await app.goTo('Tune');
  await expect(goalRow(app, SURVIVAL).locator('[data-code=goal_subject_missing]')).toBeVisible();
  await expect(page.locator('[data-code=free_missing]')).toBeVisible();
  await expect(page.locator('.goal-tally')).toContainText('1 broken');
  await expect(app.button('Find values')).toBeDisabled();
});

test("the first visit shows each system's goals as the command judges them, and leads to their places", async ({
  app,
  page,
}) => {
  await page.goto(`${app.url}?workers=2`);
  await expect(page.locator('.glance canvas[width]')).toHaveCount(4);
  await expect(page.locator('.goal-tally')).toHaveAttribute('aria-busy', 'false', SLOW);
  const { goals } = checkCommand(SAMPLE);
  for (const status of ['met', 'missed']) {
    const count = goals.filter((goal) => goal.status === status).length;
    await expect(page.locator(`.goal-tally [data-status=${status}]`)).toContainText(`${count} ${status}`);
  }

  await page.locator('[data-system=budget] .goal-line', { hasText: 'Finding' }).first().click();
  await expect(page).toHaveURL(/#\/budget\/budget/);
  await expect(app.selected).toBeVisible();
  await page.goBack();
  await page.locator('[data-system=runs] .goal-line').first().click();
  await expect(page).toHaveURL(/#\/runs/);
  await expect(app.list('Bot')).toHaveValue('greedy');

  await app.goTo('Overview');
  await page
    .locator('.start')
    .getByRole('button', { name: /empty|blank/i })
    .click();
  await expect(page.locator('.glance .absent')).toHaveCount(4);
  await app.button('Import your tables…').click();
  await app.dialog.getByRole('button', { name: /example/ }).click();
  await app.confirmImport();
  await expect(page).toHaveURL(/#\/spawn/);
});

testTour(
  'the Overview and Tune are',
  async (app) => {
    await app.visitWith(spawnWith(exampleAims()));
    await app.button('Pin baseline').click();
    await app.button('Pin the present state').click();
    await app.enter(app.field('Initial budget'), '400');
  },
  async (app, check) => {
    const { page } = app;
    const inspect = async (part = 'main') => {
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0, SLOW);
      await check(part);
    };
    await inspect('.top-bar, .headlines');
    await page.locator('.goal-button').first().click();
    await inspect('dialog');
    await page.keyboard.press('Escape');
    await page.locator('.rail a').first().click();
    await inspect('main, aside');

    await page.locator('.rail a').last().click();
    await page.locator('.goal-table > .actions button').click();
    await inspect('dialog');
    await page.keyboard.press('Escape');
    await page.locator('.tuner > .actions button').first().click();
    await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'met', SLOW);
    await inspect();

    const views = page.locator('.page-head .toggle');
    await views.nth(1).click();
    await page.locator('.sweep .series').waitFor(SLOW);
    await inspect();
    await page.locator('.sweep select').selectOption('50');
    await page.locator('.levers .toggle').nth(1).click();
    await page.locator('.heat-map').waitFor();
    await inspect();
    await views.nth(2).click();
    await inspect();
  },
);
