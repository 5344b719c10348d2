// Any table is recognised wherever it is dropped, and goes back with only the edits in it.

import { readFileSync } from 'node:fs';

import { gridOf, sheet, visitSheets } from '../support/affixes.ts';
import type { App } from '../support/app.ts';
import { tableCommand } from '../support/command.ts';
import { WORKBOOK } from '../support/environment.ts';
import { Grid } from '../support/grid.ts';
import { confirmImport, downloadBack, importTable, openSaveBack, saveBack, wideTable } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';
import { testTour } from '../support/tour.ts';

const ROSTER = '\uFEFFSwamp enemies\r\nName;Cost;HP;Note\r\nNewt;5;20,0;"small; quick"\r\n\r\nToad;9;60,5;\r\n';
const ITEMS = 'id,name,slot,tier,damage\naxe,Axe,hand,1,10\nbow,Bow,hand,2,20\nmace,Mace,hand,3,30\n';

async function setCell(app: App, tab: string, title: string, column: string, text: string): Promise<Grid> {
  const grid = await Grid.open(app, tab);
  await grid.of(title, column).click();
  await grid.type(text);
  return grid;
}

/** Has the system's picker give a file of the origin's private file system, which has a real handle. */
async function offerOnDisk(app: App, text: string): Promise<() => Promise<string>> {
  const handle = await app.page.evaluateHandle(async (text) => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle('items.csv', { create: true });
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    Object.assign(window, { showOpenFilePicker: () => Promise.resolve([handle]) });
    return handle;
  }, text);
  return () => handle.evaluate(async (handle) => (await handle.getFile()).text());
}

test.beforeEach(({ app }) => app.visit());

test('a text table goes back byte for byte, and after a reload with one cell changed', async ({ app, page }) => {
  await expect(app.button('Save back')).toBeHidden();
  await importTable(app, 'swamp.csv', ROSTER);
  expect((await saveBack(app)).toString()).toBe(ROSTER);

  await page.reload();
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(0, 'HP').click();
  await grid.type('25');
  await expect(await openSaveBack(app)).toHaveText(['3', 'Newt', 'HP', '20,0', '25,0']);
  expect((await downloadBack(app)).toString()).toBe(ROSTER.replace('20,0', '25,0'));
});

test('each table is proposed for its own list, and that can be changed', async ({ app, page }) => {
  const tables = {
    items: ITEMS,
    waves: 'Wave,Enemy,Count,Interval\n1,newt,10,2\n2,toad,5,3\n',
    pool: sheet('affix_pool.tsv'),
    grades: sheet('affix_slot_rules.tsv'),
    enemies: '[null, {"id": 1, "name": "Bat", "rank": "elite", "zone": 2, "stats": {"hp": 30, "attack": 4}}]',
  };
  for (const [destination, text] of Object.entries(tables)) {
    await app.drop(app.write('data.txt', text));
    await expect(app.list('The rows are')).toHaveValue(destination);
    await page.keyboard.press('Escape');
  }

  await app.drop(app.write('data.txt', ITEMS));
  await app.list('The rows are').selectOption('Budget enemies');
  await confirmImport(app);
  await expect(app.button('Enemies')).toHaveAttribute('aria-pressed', 'true');
  await expect((await Grid.open(app, 'Entries')).of('Bow', 'damage')).toHaveText('20');
  await app.undo();
  await expect(app.button('Save back')).toBeHidden();
});

test('two columns of numbers are proposed as a curve, and can be a table instead', async ({ app }) => {
  await app.drop(app.write('xp.csv', 'Level,XP\n1,100\n2,250\n3,450\n'));
  await expect(app.dialog.getByRole('heading', { name: 'A curve from values' })).toBeVisible();
  await app.button('Read it as a table instead').click();
  await expect(app.list('Use XP as')).toBeVisible();
});

test('waves become a timeline, whose odd multiplier is flagged', async ({ app }) => {
  const rows = [9, 1.1, 1.2, 1.3, 1.4].map((multiplier, index) => `${index + 1},newt,10,2,${multiplier}`);
  await importTable(app, 'waves.csv', ['Wave,Enemy,Count,Interval,HP multiplier', ...rows].join('\n'));
  await expect(app.finding('wave_out_of_line')).toContainText('9');
  expect((await app.spawn()).events).toHaveLength(5);
});

test('JSON keeps its layout, with a row added and one removed', async ({ app }) => {
  const record = (id: string, hp: string) => `    { "id": "${id}", "tier": 1, "stats": { "hp": ${hp} }, "art": [] }`;
  const file = (...records: string[]) => `{\n  "version": 3,\n  "gear": [\n${records.join(',\n')}\n  ]\n}\n`;
  await importTable(app, 'gear.json', file(record('007', '3.0'), record('cap', '4.0'), record('hat', '5.0')));

  const grid = await setCell(app, 'Entries', '007', 'stats.hp', '6');
  await grid.of('cap', 'Name').click();
  await app.button('Remove', grid.panel).click();
  await openSaveBack(app);
  await expect(app.dialog).toContainText('Rows removed: cap.');
  expect((await downloadBack(app)).toString()).toBe(file(record('007', '6.0'), record('hat', '5.0')));

  await grid.of('hat', 'Name').click();
  await app.button('Duplicate', grid.panel).click();
  const { gear } = JSON.parse((await saveBack(app)).toString()) as { gear: { stats: object }[] };
  expect(gear.map(({ stats }) => stats)).toEqual([{ hp: 6 }, { hp: 5 }, { hp: 5 }]);
});

test('two sheets of a workbook go back together, and a formula is left alone', async ({ app }) => {
  await app.drop(WORKBOOK);
  await confirmImport(app);
  expect(await saveBack(app)).toEqual(readFileSync(WORKBOOK));
  await setCell(app, 'Entries', 'Axe', 'Damage', '11');
  await setCell(app, 'Entries', 'Bow', 'Damage', '21');

  await app.button('Enemies', app.page.locator('.page-head')).click();
  await setCell(app, 'Entries', 'Bat', 'HP', '33');

  await expect(await openSaveBack(app)).toHaveText(['3', 'Axe', 'Damage', '10', '11', '2', 'Bat', 'HP', '30', '33']);
  await expect(app.dialog.getByRole('region', { name: 'Formulas that stay' })).toContainText('Bow');
  const saved = app.write('saved.xlsx', await downloadBack(app));
  expect(tableCommand(saved, 'Items').map((row) => row.at(-1))).toEqual([11, 20, 30]);
  expect(tableCommand(saved, 'Monsters').map((row) => row.at(-1))).toEqual([33, 60]);
});

test('a save in place checks the file first, and a newer one is compared', async ({ app }) => {
  await app.button('Import').click();
  await app.pick(app.write('items.csv', ITEMS), () => app.button('Choose files…').click());
  await confirmImport(app);
  const onDisk = await offerOnDisk(app, ITEMS);
  await setCell(app, 'Entries', 'Axe', 'damage', '11');
  await openSaveBack(app);
  await app.button('Choose the file and save…').click();
  await expect(app.notice).toContainText('Saved items.csv');
  const saved = ITEMS.replace('1,10', '1,11');
  expect(await onDisk()).toBe(saved);

  const theirs = saved.replace('2,20', '2,25').replace('3,30', '3,35');
  await offerOnDisk(app, theirs);
  await setCell(app, 'Entries', 'Bow', 'damage', '22');
  await openSaveBack(app);
  await app.button('Save to the file').click();
  await expect(app.dialog.getByRole('alert')).toContainText('has changed on disk');
  expect(await onDisk()).toBe(theirs);

  await app.button('See what differs').click();
  await expect(app.dialog.locator('.conflict > *')).toHaveText(['Bow', 'damage', '20', '25', '22']);
  await confirmImport(app);
  await openSaveBack(app);
  await app.button('Save to the file').click();
  await expect(app.notice).toContainText('Saved items.csv');
  expect(await onDisk()).toBe(theirs.replace('2,25', '2,22'));
});

test('a save from a duplicate does not revert a save from its original', async ({ app }) => {
  await app.button('Import').click();
  await app.pick(app.write('items.csv', ITEMS), () => app.button('Choose files…').click());
  await confirmImport(app);
  const onDisk = await offerOnDisk(app, ITEMS);
  await app.menu('All projects…');
  await app.button('Duplicate: items').click();
  await expect(app.button('Open: items copy')).toBeVisible();
  await app.page.keyboard.press('Escape');
  await setCell(app, 'Entries', 'Axe', 'damage', '11');
  await openSaveBack(app);
  await app.button('Choose the file and save…').click();
  await expect(app.notice).toContainText('Saved items.csv');

  await app.menu('All projects…');
  await app.button('Open: items copy').click();
  await expect(app.dialog).toBeHidden();
  await setCell(app, 'Entries', 'Bow', 'damage', '22');
  await expect(await openSaveBack(app)).toHaveText(['3', 'Bow', 'damage', '20', '22']);
  await app.button('Choose the file and save…').click();
  await expect(app.dialog.getByRole('alert')).toContainText('has changed on disk');
  await app.button('See what differs').click();
  await confirmImport(app);
  await openSaveBack(app);
  await app.button('Save to the file').click();
  await expect.poll(onDisk).toBe(ITEMS.replace('1,10', '1,11').replace('2,20', '2,22'));
});

test('a newer version reuses the mapping, and a conflict can go to the file', async ({ app }) => {
  await app.drop(app.write('swamp.csv', 'Name,Cost,Girth\nNewt,5,70\nToad,9,130\nCroc,30,400\n'));
  await app.list('Use Girth as').selectOption({ label: 'HP' });
  await confirmImport(app);
  const grid = await Grid.open(app, 'Enemies');
  await grid.select(grid.cell(0, 'HP'), grid.cell(1, 'HP'));
  await grid.type('*2');

  await app.drop(app.write('swamp.csv', 'Girth,Name,Cost\n70,Newt,6\n150,Toad,9\n90,Heron,14\n'));
  await expect(app.dialog).toContainText('Rows added: 1, removed: 1. Cells changed: 1. Conflicts: 1.');
  await app.dialog.getByRole('radio', { name: '150' }).check();
  await confirmImport(app);
  expect((await app.spawn()).enemies).toMatchObject([
    { name: 'Newt', cost: 6, hp: 140 },
    { name: 'Toad', hp: 150 },
    { name: 'Heron', hp: 90 },
  ]);
});

test('what the file cannot hold is reported, with a way out', async ({ app, page }) => {
  await importTable(app, 'swamp.csv', Buffer.from('Name,Cost\nCaïman géant,5\nCrapaud âgé,9\n', 'latin1'));
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(1, 'HP').click();
  await grid.type('77');
  await grid.cell(0, 'Name').click();
  await page.keyboard.press('F2');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText('악어');
  await page.keyboard.press('Enter');

  await openSaveBack(app);
  await expect(app.dialog.getByRole('alert')).toContainText('Row 2, Name');
  await app.dialog.getByLabel('Save it as Unicode').check();
  await expect(app.dialog).toContainText('no column for HP: Crapaud âgé');
  await app.dialog.getByLabel('Add the missing columns').check();
  await expect(app.dialog).toContainText('Columns added: hp');
  expect((await downloadBack(app)).toString()).toBe('\uFEFFName,Cost,hp\n악어,5,\nCrapaud âgé,9,77\n');
});

test('a pasted range with a row for each stat is pivoted, and copied back', async ({ app, page }) => {
  const rows = [
    'Axe\tdamage\t10',
    'Axe\tspeed\t2',
    'Bow\tdamage\t7',
    'Bow\tspeed\t3',
    'Mace\tdamage\t9',
    'Mace\tspeed\t1',
  ];
  const range = ['Item\tStat\tValue', ...rows, ''].join('\n');
  await page.getByRole('heading', { name: 'Spawn' }).click();
  await app.paste(range);
  await app.dialog.getByLabel('Give each stat a column').check();
  await expect(app.list('Use speed as')).toBeVisible();
  await app.list('The rows are').selectOption('Budget items');
  await confirmImport(app);

  await setCell(app, 'Entries', 'Bow', 'speed', '4');
  await openSaveBack(app);
  const address = `C${String(rows.indexOf('Bow\tspeed\t3') + 2)}`;
  await expect(app.dialog.getByRole('button', { name: /^Copy/ })).toHaveText([`Copy ${address}`]);
  await app.button(`Copy ${address}`).click();
  await expect(app.button(`Copied ${address}`)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('4\n');
});

test('affix sheets that came together are each saved back', async ({ app }) => {
  await visitSheets(app);
  const pool = await gridOf(app, 'Pool');
  await pool.of('Slayer', 'T2').click();
  await pool.type('4-5');
  await openSaveBack(app);
  await expect(app.dialog.getByRole('group', { name: 'Imported files' }).getByRole('button')).toHaveCount(4);
  await app.button('affix_pool.tsv').click();
  expect((await downloadBack(app)).toString()).toBe(sheet('affix_pool.tsv').replace('\t3-5\t', '\t4-5\t'));
});

test('a large table can be cancelled, and one past a limit is refused by name', async ({ app }) => {
  await app.drop(app.write('large.csv', wideTable(100_000, 40)));
  await expect(app.dialog.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(app.button('Undo')).toBeDisabled();

  await app.drop(app.write('long.csv', wideTable(200_001, 5)));
  await expect(app.dialog.getByRole('alert')).toContainText('more than 200,000 rows');
});

async function editItems(app: App): Promise<void> {
  await importTable(app, 'items.csv', ITEMS);
  await setCell(app, 'Entries', 'Axe', 'damage', '11');
}

testTour('the dialogs are', editItems, async (app, check) => {
  const { page } = app;
  const inspect = async () => {
    await app.dialog.locator('[aria-busy=false]').waitFor();
    await check('dialog');
  };
  await page.getByRole('button', { name: /^(Save back|원본에 저장)$/ }).click();
  await inspect();
  await page.keyboard.press('Escape');
  await app.drop(app.write('items.csv', ITEMS.replace('1,10', '1,12').replace('mace,Mace', 'club,Club')));
  await inspect();
  for (let index = 0; index < 8; index++) {
    await app.dialog.getByRole('combobox').first().selectOption({ index });
    await inspect();
  }
});
