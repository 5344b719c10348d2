// Nested formats, folders of assets, other layouts, and the newer versions of each.

import { execFileSync } from 'node:child_process';

import type { App } from '../support/app.ts';
import { Grid } from '../support/grid.ts';
import {
  confirmImport,
  downloadBack,
  enemyAsset,
  importTable,
  openSaveBack,
  saveBack,
  writeAssets,
} from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

async function setHp(app: App, row: number, text: string): Promise<void> {
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(row, 'HP').click();
  await grid.type(text);
}

const hps = async (app: App) => (await app.spawn()).enemies.map(({ hp }) => hp);

test.beforeEach(({ app }) => app.visit());

const ROSTERS = {
  'pond.yaml': '# The pond\n- name: Newt\n  cost: 5\n  hp: 20 # frail\n- {name: Toad, cost: 9, hp: 60}\n',
  'pond.toml': '[newt]\ncost = 5\nhp = 20 # frail\n\n[toad]\ncost = 9\nhp = 60\n',
  'pond.xml': '<pond>\n  <foe name="Newt" cost="5" hp="20"/>\n  <foe name="Toad" cost="9" hp="60"/>\n</pond>\n',
  'pond.tres':
    '[gd_resource type="Resource" format=3]\n\n[resource]\n' +
    'all = [{"name": "Newt", "cost": 5, "hp": 20}, {"name": "Toad", "cost": 9, "hp": 60}]\n',
  'turned.csv': 'Name,Newt,Toad\nCost,5,9\nHP,20,60\nDamage,1,3\n',
};
for (const [name, text] of Object.entries(ROSTERS)) {
  test(`${name} comes in, and after a reload goes back with one value changed`, async ({ app, page }) => {
    await importTable(app, name, text);
    expect(await hps(app)).toEqual([20, 60]);
    await app.saved();
    await page.reload();
    await setHp(app, 0, '25');
    expect((await saveBack(app)).toString()).toBe(text.replace('20', '25'));
  });
}

test('a folder of assets is one table, and only the files that change go back', async ({ app }) => {
  writeAssets(app.scratch('Pond/Deep'), [['Toad', 9, 60]]);
  const folder = writeAssets(app.scratch('Pond'), [['Newt', 5, 20]]);
  await app.drop(folder);
  await confirmImport(app);
  expect(await hps(app)).toEqual([60, 20]);

  await setHp(app, 1, '25');
  writeAssets(app.scratch('Pond/Deep'), [['Toad', 9, 70]]);
  await app.button('Import').click();
  await app.pick(folder, () => app.button('Choose a folder…').click());
  await expect(app.dialog).toContainText('Cells changed: 1. Conflicts: 0.');
  await confirmImport(app);
  expect(await hps(app)).toEqual([70, 25]);

  await app.drop(app.write('Toad.asset', enemyAsset('Toad', 9, 80)));
  await confirmImport(app);
  expect(await hps(app)).toEqual([80, 25]);

  await expect(await openSaveBack(app)).toHaveText(['2', 'Newt', 'maxHp', '20', '25']);
  const zip = app.write('changed.zip', await downloadBack(app));
  expect(execFileSync('unzip', ['-Z1', zip]).toString()).toBe('Pond/Newt.asset\n');
  expect(execFileSync('unzip', ['-p', zip]).toString()).toBe(enemyAsset('Newt', 5, 25));
});

test('a broken file gets its line, and an unread format its name', async ({ app }) => {
  const before = await app.project();
  const cases = [
    ['pond.toml', '[newt]\nhp = 1\nhp = 2\n', 'Its TOML text has a mistake in line 3.'],
    ['pond.lua', 'return {\n  {hp = 1, cost = 2},\n}', 'Files of the kind .lua are not read.'],
  ];
  for (const [name, text, message] of cases) {
    await app.drop(app.write(name, text));
    await expect(app.dialog.getByRole('alert')).toContainText(message);
  }
  await app.page.keyboard.press('Escape');
  expect(await app.project()).toEqual(before);
});

test('two tables of one sheet come in by their columns, and go back as one file', async ({ app }) => {
  const text = 'Name,Cost,HP,,Item,Tier,Attack\nNewt,5,20,,Axe,1,10\nToad,9,60,,Bow,2,30\n,,,,Mace,3,50\n';
  await importTable(app, 'both.csv', text);
  await setHp(app, 0, '25');

  await app.goTo('Budget');
  const grid = await Grid.open(app, 'Entries');
  await grid.of('Mace', 'Attack').click();
  await grid.type('55');
  expect((await saveBack(app)).toString()).toBe(text.replace('20', '25').replace('50', '55'));
});

test('a newer file under another name is merged into all of its lists, as one step', async ({ app }) => {
  const game = (attack: string, axe: number, toad: number) =>
    `enemies:\n- {name: Newt, cost: 5, hp: 20}\n- {name: Toad, cost: 9, hp: ${toad}}\n` +
    `items:\n- {name: Axe, tier: 1, ${attack}: ${axe}}\n- {name: Bow, tier: 2, ${attack}: 31}\n` +
    `- {name: Mace, tier: 3, ${attack}: 51}\n`;
  const path = app.write('game.yaml', game('attack', 11, 60));
  await app.drop(path);
  await expect(app.list('The rows are')).toHaveValue('roster');
  await confirmImport(app);
  await setHp(app, 0, '25');
  const before = await app.project();

  const newer = game('power', 12, 70);
  await app.drop(app.write('game (1).yaml', newer));
  await expect(app.dialog.locator('.tables tbody tr')).toContainText(['Cells changed: 1.', 'Cells changed: 1.']);
  await app.button('Show items').click();
  await expect(app.dialog).toContainText('Renamed to power');
  await confirmImport(app);
  await app.goTo('Spawn');
  expect(await hps(app)).toEqual([25, 70]);
  expect((await saveBack(app)).toString()).toBe(newer.replace('20', '25'));
  await app.undo();
  expect(await app.project()).toEqual(before);
});
