// A game's files in one drop, the questions that follow, and the links in a project file.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import type { App } from '../support/app.ts';
import { bringIn, visitBudget } from '../support/budget.ts';
import { Grid } from '../support/grid.ts';
import { confirmImport, downloadBack, importTable, openSaveBack, saveBack } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

const ENEMIES = 'name,hp,damage\nNewt,20,1\nToad,60,3\n';
const WAVES = 'Wave,Start,Newt,Toad\n1,0:10,5,0\n2,0:40,8,3\n';
const POND = { 'enemies.csv': ENEMIES, 'stage/waves.csv': WAVES, 'text.csv': 'key,en\nhi,Hello\n', 'bad.json': '[{' };

function writeGame(app: App, files: Record<string, string>): string {
  const folder = app.scratch('Pond');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function setHp(app: App, text: string): Promise<void> {
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(0, 'HP').click();
  await grid.type(text);
}

const lists = (app: App) => app.dialog.locator('.tables tbody td:nth-of-type(2)');

test.beforeEach(({ app }) => app.visit());

test('a folder is one dialog and one undo step, and each file goes back', async ({ app }) => {
  const before = await app.project();
  await app.drop(writeGame(app, POND));
  await expect(lists(app)).toHaveText(['Spawn roster', 'Spawn waves', 'Not used']);
  await expect(app.dialog.locator('.tables')).toContainText('bad.json');
  await confirmImport(app);
  const spawn = await app.spawn();
  expect(spawn.events.map(({ enemy }) => enemy)).toEqual(['newt', 'newt', 'toad']);
  expect(spawn.director).toBeUndefined();

  await setHp(app, '25');
  await expect(await openSaveBack(app)).toHaveText(['2', 'Newt', 'hp', '20', '25']);
  await app.page.keyboard.press('Escape');
  const events = await Grid.open(app, 'Events');
  await events.cell(2, 'Count').click();
  await events.type('4');
  expect((await saveBack(app)).toString()).toBe(WAVES.replace(',3\n', ',4\n'));
  await openSaveBack(app);
  await expect(app.dialog).toContainText('With edits: enemies.csv, waves.csv');
  await app.button('enemies.csv', app.dialog).click();
  await expect(app.dialog.getByRole('region', { name: 'Cells that change' })).toContainText('Newt');
  expect((await downloadBack(app)).toString()).toBe(ENEMIES.replace('20', '25'));

  for (let step = 0; step < 3; step++) await app.undo();
  expect(await app.project()).toEqual(before);
});

test('a zip of a deckbuilder comes in, without the table that is unticked', async ({ app }) => {
  const folder = writeGame(app, {
    'cards.csv': 'name,type,cost,damage,block\nJab,Attack,1,6,\nDuck,Skill,1,,5\n',
    'enemies.csv': 'name,type,act,hp,damage\nNewt,Normal,1,12,4\nToad,Elite,1,30,6\nHeron,Boss,1,60,9\n',
    'starter.csv': 'Card,Copies\nJab,6\nDuck,3\n',
    'relics.csv': 'name,hook,effect,value\nShell,combatStart,block,5\n',
  });
  execFileSync('zip', ['-qr', 'pond.zip', 'Pond'], { cwd: dirname(folder) });
  await app.drop(join(dirname(folder), 'pond.zip'));
  await expect(lists(app)).toHaveText(['Cards', 'Enemies of runs', 'Relics', 'Starter deck']);
  await app.dialog.getByRole('checkbox', { name: 'relics.csv' }).uncheck();
  await confirmImport(app);
  await expect(app.page.locator('.class-rate .figure')).toContainText('provisional');
  const { runs } = JSON.parse((await app.save()).text) as { runs: { classes: object[]; relics?: object[] } };
  expect(runs.classes).toMatchObject([{ deck: [{ count: 6 }, { count: 3 }] }]);
  expect(runs.relics).toBeUndefined();
});

test('data files of two systems and the tables beside them come in as one step', async ({ app }) => {
  const before = (await app.save()).text;
  await app.drop(
    writeGame(app, {
      'cards.json': JSON.stringify({ cards: { Jab: { damage: 6 } } }),
      'items.json': JSON.stringify({ items: [{ id: 'pike', stats: { attack: 4 } }] }),
      'roster.csv': 'name,cost,hp\nNewt,5,20\nToad,9,60\n',
    }),
  );
  await expect(app.dialog.getByRole('row', { name: 'cards.json' })).toBeVisible();
  await expect(app.dialog).toContainText('Toad');
  await confirmImport(app);
  const { spawn, runs, budget, affixes } = JSON.parse((await app.save()).text) as Record<string, object>;
  expect(spawn).toMatchObject({ enemies: [{ id: 'newt' }, { id: 'toad' }] });
  expect(runs).toMatchObject({ cards: [{ id: 'Jab' }] });
  expect(budget).toMatchObject({ items: { entries: [{ id: 'pike' }] } });
  expect(affixes).toBeUndefined();

  await app.button('Undo').click();
  expect((await app.save()).text).toBe(before);
});

test('the waves of one stage come in, and last as long as their rows say', async ({ app }) => {
  const text = 'Stage,Wave,Enemy,Count,Interval,Duration\n1,1,imp,2,3,60\n1,2,imp,4,3,60\n2,1,bat,5,2,40\n2,2,bat,6,2,30\n';
  await app.drop(app.write('waves.csv', text));
  await expect(app.dialog).toContainText('One stage comes in. Stages that only stay in your file: 2.');
  await app.dialog.getByRole('combobox', { name: 'Stage', exact: true }).selectOption('2');
  await app.dialog.getByRole('checkbox', { name: 'comes at every interval' }).check();
  await confirmImport(app);
  const { spawn } = JSON.parse((await app.save()).text) as Record<string, object>;
  expect(spawn).toMatchObject({
    events: [
      { enemy: 'bat', at: 0, count: 5, every: 2, until: 39.9 },
      { enemy: 'bat', at: 40, count: 6, every: 2, until: 69.9 },
    ],
  });
});

/** Imports and edits a roster, and gives a second tab that has it. */
async function editedInTwoTabs(app: App): Promise<App> {
  await importTable(app, 'roster.csv', 'name,cost,hp\nNewt,5,20\nToad,9,60\n');
  await setHp(app, '25');
  await app.saved();
  const other = await app.newTab();
  await other.visit();
  return other;
}

test('an open Save back follows an edit in another tab', async ({ app }) => {
  const other = await editedInTwoTabs(app);
  const cells = await openSaveBack(other);
  await setHp(app, '26');
  await expect(cells).toHaveText(['2', 'Newt', 'hp', '20', '26']);
  expect((await downloadBack(other)).toString()).toContain('Newt,5,26');
});

test('an edit in another tab outlasts a large import that is under way', async ({ app }) => {
  const other = await editedInTwoTabs(app);
  await setHp(other, '26');
  const rows = Array.from({ length: 8000 }, (_, at) => `it${at},weapon,${at % 9},${at % 50},${at % 7}\n`);
  await app.drop(app.write('items.csv', `id,slot,tier,attack,defense\n${rows.join('')}`));
  await expect(app.dialog).toContainText('8,000 added');
  await app.button('Import', app.dialog).click();
  await setHp(other, '77');
  await expect(app.dialog).toBeHidden();
  const saved = async () => JSON.parse((await app.save()).text) as object;
  await expect.poll(saved).toMatchObject({ spawn: { enemies: [{ hp: 77 }, { hp: 60 }] }, budget: { items: {} } });
});

test('figures are provisional until each guess is answered', async ({ app, page }) => {
  await app.drop(writeGame(app, POND));
  await confirmImport(app);
  const survived = page.locator('[data-metric=survived] .figure');
  await expect(survived).toContainText('provisional');

  await app.button('Check these first').click();
  const power = app.dialog.locator('[data-question=player_power]');
  await expect(power.locator('tbody td').last()).toContainText('%');
  await app.button('× 2', power).click();
  await expect(power).toBeHidden();
  await app.button('That is right', app.dialog).click();
  await app.button('Done').click();
  await expect(survived).not.toContainText('provisional');
  await expect(app.button('Check these first')).toBeHidden();

  await app.undo();
  await expect(survived).toContainText('provisional');
});

test('a project file takes its links to another browser', async ({ app, page }) => {
  const roster = 'name,cost,hp\nNewt,5,20\nToad,9,60\n';
  await importTable(app, 'roster.csv', roster);
  await setHp(app, '25');
  const { path } = await app.save();
  const session = await page.context().newCDPSession(page);
  await page.goto('about:blank');
  await session.send('Storage.clearDataForOrigin', { origin: new URL(app.url).origin, storageTypes: 'indexeddb' });
  await app.visit();

  await app.openFile(path);
  await app.button('Save back').click();
  await expect(app.dialog).toContainText('This browser does not have roster.csv');
  await page.keyboard.press('Escape');
  const newer = roster.replace('60', '70');
  await importTable(app, 'roster.csv', newer);
  expect((await saveBack(app)).toString()).toBe(newer.replace('20', '25'));
});

test('a download that comes back changed is taken as it is', async ({ app }) => {
  await importTable(app, 'roster.csv', 'name,cost,hp\nNewt,5,20\nToad,9,60\n');
  await setHp(app, '24');
  await importTable(app, 'roster.csv', (await saveBack(app)).toString().replace('24', '26'));
  expect((await app.spawn()).enemies.map(({ hp }) => hp)).toEqual([26, 60]);
});

test("a grid's own copy, pasted back, changes only what was changed in it", async ({ app, page }) => {
  const [before, grid] = [await app.spawn(), await Grid.open(app, 'Events')];
  await app.button('Copy', grid.panel).click();
  await app.button('Copy for a spreadsheet', grid.panel).click();
  const copy = await page.evaluate(() => navigator.clipboard.readText());
  await grid.cell(1, 'Count').click();
  await app.paste(copy.replace('\t30\t', '\t31\t'));
  const [first, ...others] = before.events;
  await expect.poll(async () => (await app.spawn()).events).toEqual([{ ...first, warning: 31 }, ...others]);
});

test('a newer data file keeps the edits, asks about a conflict, and merges again after an undo', async ({ app }) => {
  const items = (axe: number, bow: number) => {
    const entry = (name: string, attack: number) => ({ id: name.toLowerCase(), name, stats: { attack } });
    const text = JSON.stringify({ items: [entry('Axe', axe), entry('Bow', bow)] });
    return join(writeGame(app, { 'items.json': text }), 'items.json');
  };
  await visitBudget(app);
  const grid = await bringIn(app, items(10, 20));
  await grid.of('Axe', 'attack').click();
  await grid.type('14');

  await app.drop(items(10, 25));
  await expect(app.dialog).toContainText('Changes from the files: 1. Your edits that stay: 1. Conflicts: 0.');
  await app.confirmImport();
  await expect(grid.of('Bow', 'attack')).toHaveText('25');
  await expect(grid.of('Axe', 'attack')).toHaveText('14');

  await app.undo();
  await app.drop(items(15, 30));
  const conflicts = app.dialog.getByRole('region', { name: 'Changed on both sides' });
  await expect(conflicts.locator('tbody tr > *')).toHaveText(['items › axe › stats', 'attack', '10', '15', '14']);
  await conflicts.getByLabel('15').check();
  await app.confirmImport();
  await expect(grid.of('Bow', 'attack')).toHaveText('30');
  await expect(grid.of('Axe', 'attack')).toHaveText('15');

  await grid.of('Bow', 'attack').click();
  await grid.type('33');
  const file = await app.save();
  await app.openFile(file.path);
  await app.drop(items(16, 30));
  await expect(app.dialog).toContainText('Changes from the files: 1. Your edits that stay: 1. Conflicts: 0.');
});
