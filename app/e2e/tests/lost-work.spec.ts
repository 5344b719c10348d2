// Trials, drafts, double clicks, and all that lies beside a project.

import { readFileSync } from 'node:fs';

import type { App } from '../support/app.ts';
import { bringIn, visitBudget } from '../support/budget.ts';
import { ROSTER, SAMPLE } from '../support/environment.ts';
import { showTune } from '../support/goals.ts';
import { Grid } from '../support/grid.ts';
import { pin, records, showProjects } from '../support/library.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

const budget = (app: App) => app.field('Initial budget');
const why = (app: App) => app.page.getByLabel('Why did you make these changes?');
const baseline = (app: App) => app.page.locator('#baseline-menu-button');

async function tryFit(app: App) {
  await visitBudget(app);
  const rows = [1, 2, 3, 4, 5, 6, 7].map((index) => `Blade ${index},${index === 4 ? 30 : 10},${index * 9}`);
  await bringIn(app, app.write('blades.csv', ['Name,Damage,Reach', ...rows].join('\n')));
  const before = await app.project();
  await app.button('Fit to data').first().click();
  await app.button('Count only Reach').click();
  return before;
}

test("a dialog's trial is not saved, and no undo in it reaches the history", async ({ app, page }) => {
  const before = await tryFit(app);
  expect(await app.project()).toEqual(before);
  await app.dialog.getByRole('heading').first().click();
  for (let times = 0; times < 3; times++) await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.dialog.getByRole('checkbox', { name: 'Damage' })).toBeChecked();
  await app.button('Cancel').click();
  expect(await app.project()).toEqual(before);
  await expect(app.button('Redo')).toBeDisabled();

  await app.button('Fit to data').first().click();
  await app.button('Count only Damage').click();
  await app.button('Accept').click();
  await app.undo();
  expect(await app.project()).toEqual(before);
});

test('an import ends the trial, and both the table and the earlier work stay', async ({ app }) => {
  const before = await tryFit(app);
  await app.drop(app.write('foes.csv', 'Name,Level,HP,Attack\nNewt,1,10,2\nToad,2,20,4\n'));
  await app.confirmImport();
  expect(JSON.stringify(await app.project())).toContain('Toad');
  await app.undo();
  expect(await app.project()).toEqual(before);
});

test('a value that is typed without Enter is in the file, and outlasts a reload', async ({ app, page }) => {
  await app.visit();
  await app.draft(budget(app), '61');
  expect((await app.spawn()).director.initial_budget).toBe(61);
  await app.draft(budget(app), '62');
  await page.reload();
  await expect(budget(app)).toHaveValue('62');

  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(0, 'HP').click();
  await page.keyboard.type('77');
  await page.reload();
  await expect(grid.cell(0, 'HP')).toHaveText('77');
});

test("a refused draft does not go into another project's grid", async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(0, 'HP').click();
  await grid.type('a lot');
  await expect(grid.panel).toContainText('is not a number');
  await app.menu('New from the sample');
  await expect(page.locator('[data-draft]')).toHaveCount(0);
});

test('baselines and their notes reach another tab', async ({ app }) => {
  const other = await app.newTab();
  await app.visit();
  await other.visit();
  await pin(app, 'Monday');
  await expect(baseline(other)).toHaveText('vs Monday');

  for (const tab of [app, other]) await showTune(tab, 'Report');
  await why(app).fill('Too calm.');
  await expect(why(other)).toHaveValue('Too calm.');
  await why(other).fill('Too calm. And too long.');
  await expect(why(app)).toHaveValue('Too calm. And too long.');
});

test('two notes that are typed at once both stay, and unrelated changes are joined', async ({ app, context }) => {
  await context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
  await app.visit();
  await pin(app, 'Monday');
  await app.saved();
  const other = await app.newTab();
  await other.visit();

  await app.enter(budget(app), '61');
  await app.saved();
  await showTune(other, 'Report');
  await why(other).fill('Theirs');
  await expect(other.notice).toContainText('Another tab changed this project');
  await other.saved();

  await showTune(app, 'Report');
  await why(app).fill('Mine');
  await expect(app.notice).toContainText('Another tab saved Starfall first');
  await app.saved();
  for (const [tab, name, note] of [
    [app, 'Starfall copy', 'Mine'],
    [other, 'Starfall', 'Theirs'],
  ] as const) {
    await tab.page.reload();
    await expect(tab.page).toHaveTitle(`${name} · Ballast`);
    await expect(why(tab)).toHaveValue(note);
    expect((await tab.spawn()).director.initial_budget).toBe(61);
  }
});

test('a project that another tab erases goes on as a copy', async ({ app, page }) => {
  await app.visit();
  await pin(app, 'Monday');
  await app.enter(budget(app), '61');
  await app.saved();
  const other = await app.newTab();
  await other.visit();
  await showProjects(other);
  for (const name of ['Delete', 'Erase for good', 'Press again to erase']) await other.button(`${name}: Starfall`).click();

  await expect(app.notice).toContainText('Another tab erased Starfall');
  await app.saved();
  await page.reload();
  await expect(page).toHaveTitle('Starfall copy · Ballast');
  await expect(budget(app)).toHaveValue('61');
  await expect(baseline(app)).toHaveText('vs Monday');
});

test('a baseline of the untouched sample can be reached from a new one', async ({ app }) => {
  await app.visit();
  await pin(app, 'Monday');
  await app.menu('New from the sample');
  await expect(baseline(app)).toHaveText('Pin baseline');
  await app.button('Go back').click();
  await expect(baseline(app)).toHaveText('vs Monday');
});

test('a baseline that format 1 stored without its project is found', async ({ app, page }) => {
  await app.visit();
  await records(app, {
    'sample/own/baseline/1700000000000': { text: readFileSync(SAMPLE, 'utf8'), name: 'Monday' },
    'sample/own/note/1700000000000': { text: 'Too calm.' },
    'sample/own/compared': { text: '1700000000000' },
  });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await showTune(app, 'Report');
  await expect(why(app)).toHaveValue('Too calm.');
  await expect(await showProjects(app)).toHaveCount(1);
});

test("after the site's data is cleared, the open project is saved again, whole", async ({ app, page, context }) => {
  await app.visit();
  await app.drop(ROSTER);
  await app.confirmImport();
  await pin(app, 'Monday');
  await app.saved();
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(app.url).origin, storageTypes: 'all' });

  await app.enter(budget(app), '61');
  await app.saved();
  await page.reload();
  await expect(budget(app)).toHaveValue('61');
  await expect(baseline(app)).toHaveText('vs Monday');
  await app.button('Save back').click();
  await expect(app.button('Download', app.dialog)).toBeEnabled();
});

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep the store, and ${isGranted ? 'agrees' : 'refuses'}`, async ({ app, page }) => {
    await page.addInitScript(`StorageManager.prototype.persist = async () => (window.wasAsked = true) && ${isGranted}`);
    const unfiled = app.button('Not in a file');
    await app.visit();
    await expect(unfiled).toBeHidden();
    await app.enter(budget(app), '61');
    await page.waitForFunction('window.wasAsked');
    if (isGranted) return expect(unfiled).toBeHidden();

    expect((await app.download(() => unfiled.click())).name).toBe('starfall.ballast.json');
    await expect(unfiled).toBeHidden();
    await page.reload();
    await page.waitForFunction('window.wasAsked');
    await expect(unfiled).toBeHidden();
    await app.enter(budget(app), '62');
    await expect(unfiled).toBeVisible();
  });
}

test("two sites on one host each open their own project, and list the other's", async ({ app, page }) => {
  await app.visit();
  await app.enter(budget(app), '61');
  await app.saved();

  const other = await app.newTab();
  await other.page.goto(`${app.url}second/?workers=1#/spawn?runs=200`);
  await expect(other.page.locator('.save-state')).toHaveText('Sample');
  await other.enter(budget(other), '70');
  await other.saved();
  await expect((await showProjects(other)).last()).toContainText(`On ${app.url}`);
  await page.reload();
  await expect(budget(app)).toHaveValue('61');
});

test('a link that is opened three times gives projects that can be told apart', async ({ app, page }) => {
  await app.visit();
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  for (let times = 0; times < 3; times++) {
    await page.goto('about:blank');
    await page.goto(link);
    await app.saved();
  }
  await showProjects(app);
  for (const name of ['Starfall', 'Starfall (2)', 'Starfall (3)']) await expect(app.button(`Delete: ${name}`)).toBeVisible();
});

test('a double click reverts one change, erases nothing, and still undoes twice', async ({ app, page }) => {
  await app.visit();
  await pin(app, 'Monday');
  await app.enter(budget(app), '61');
  await app.enter(app.field('Skip chance'), '7');
  await showTune(app, 'Baseline');
  const reverts = page.getByRole('button', { name: /^Revert: / });
  await reverts.first().dblclick({ delay: 60 });
  await expect(reverts).toHaveCount(1);
  await app.button('Undo').dblclick({ delay: 60 });
  await expect(reverts).toHaveAccessibleName(/Initial budget/);

  await showProjects(app);
  await app.button('Delete: Starfall').click();
  await app.button('Erase for good: Starfall').dblclick({ delay: 60 });
  await expect(app.button('Press again to erase: Starfall')).toBeVisible();
});

test('a double click ends one turn', async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Playtest');
  await app.button('Start as Knight').click();
  await runs.enterNode();
  await app.button('End turn').dblclick({ delay: 60 });
  await expect(page.locator('.hero')).toContainText('Turn 2');
});

test('an undo and a redo name their step', async ({ app, page }) => {
  await app.visit();
  await app.enter(budget(app), '61');
  await app.goTo('Curves');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.notice).toContainText('Undid the change to Director › Initial budget.');
  await app.button('Redo').click();
  await expect(app.notice).toContainText('Redid the change to Director › Initial budget.');
});

test('the preview of a new project promises an undo only where there is one', async ({ app }) => {
  await app.visit();
  await app.drop(ROSTER);
  await expect(app.dialog).toContainText('which Undo brings back');
  await app.confirmImport();
  await app.undo();
  await app.enter(budget(app), '61');
  await app.drop(ROSTER);
  await expect(app.dialog).toContainText('Starfall stays under All projects');
});

test('text that the clipboard refuses is shown, and can be downloaded', async ({ app, page }) => {
  await page.addInitScript(`Clipboard.prototype.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))`);
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  for (const name of ['Copy', 'Copy as Markdown']) await app.button(name, grid.panel).click();
  await expect(app.field('Copy by hand')).toBeFocused();
  const text = await app.field('Copy by hand').inputValue();
  expect(text).toContain('Light Fighter');
  expect((await app.download(() => app.button('Download', app.dialog).click())).text).toContain(text.split('\n')[1]);
});
