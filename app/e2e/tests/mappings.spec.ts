// What the designer says of a table's columns: their units, their uses, and the rows that they are of.

import { Grid } from '../support/grid.ts';
import { confirmImport, downloadBack, openSaveBack } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

test.beforeEach(({ app }) => app.visit());

test('a unit that is chosen holds for the import, the save, and the next table with these headers', async ({ app }) => {
  const text = 'enemy,count,start\nNewt,5,2\nToad,2,3.5\n';
  await app.drop(app.write('waves.csv', text));
  const unit = app.dialog.getByLabel('Unit of start');
  await expect(unit).toHaveValue('seconds');
  await unit.selectOption('minutes');
  await confirmImport(app);
  expect((await app.spawn()).events.map((event) => event.at)).toEqual([120, 210]);
  await openSaveBack(app);
  expect(String(await downloadBack(app))).toBe(text);

  await app.undo();
  await app.page.reload();
  await app.drop(app.write('other.csv', 'start,enemy,count\n1,Moth,9\n4,Wasp,3\n'));
  await expect(unit).toHaveValue('minutes');
});

test('a second table is joined by ID, and each file gets its own column back', async ({ app }) => {
  const prices = 'id,price,crit\nbow,90,3\naxe,40,1\n';
  await app.drop(app.write('weapons.csv', 'id,name,tier,attack\naxe,Axe,1,10\nbow,Bow,2,20\n'));
  await confirmImport(app);
  await app.drop(app.write('item_prices.csv', prices));
  await expect(app.dialog.getByLabel('More columns for its rows')).toBeChecked();
  await confirmImport(app);

  const grid = await Grid.open(app, 'Items');
  await expect(grid.of('Bow', 'attack')).toHaveText('20');
  await grid.of('Axe', 'crit').click();
  await grid.type('2');
  await openSaveBack(app);
  await expect(app.dialog).toContainText('item_prices.csv');
  expect(String(await downloadBack(app))).toBe(prices.replace(',1\n', ',2\n'));
});
