import { Grid } from '../support/grid.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

const LISTS = [
  { tab: 'Enemies', list: 'enemies', add: 'Add enemy', heading: 'Name', added: { name: 'New enemy', to: 840 } },
  { tab: 'Events', list: 'events', add: 'Add event', heading: 'Count', added: { at: 420 } },
  { tab: 'Phases', list: 'phases', add: 'Add phase', heading: 'Name', added: { name: 'New phase', from: 420 } },
  { tab: 'Players', list: 'players', add: 'Add player', heading: 'Name', added: { name: 'New player' } },
] as const;

for (const { tab, list, add, heading, added } of LISTS) {
  test(`${list} are added, duplicated and removed`, async ({ app }) => {
    await app.visit();
    const before = (await app.spawn())[list];
    const grid = await Grid.open(app, tab);

    await app.button(add).click();
    await grid.cell(1, heading).click();
    await app.button('Duplicate', grid.panel).click();
    await grid.cell(0, heading).click();
    await app.button('Remove', grid.panel).click();

    const original = before[1];
    const copy = {
      ...original,
      ...('name' in original && { name: `${original.name} copy` }),
      ...('id' in original && { id: expect.not.stringMatching(`^${original.id}$`) }),
    };
    expect((await app.spawn())[list]).toEqual([original, copy, ...before.slice(2), expect.objectContaining(added)]);
  });
}

test('a range is scaled, shifted and filled down, each as one undo step', async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  const numbers = async () => (await app.spawn()).enemies.slice(0, 4).map(({ cost, points }) => [cost, points]);

  await app.grab(grid.cell(0, 'Cost'));
  await grid.cell(2, 'Points').hover();
  await page.mouse.up();
  await grid.type('*1.1');
  expect(await numbers()).toEqual([
    [13.2, 13.2],
    [26.4, 26.4],
    [44, 44],
    [0, 60],
  ]);

  await grid.select(grid.cell(1, 'Cost'), grid.cell(3, 'Cost'));
  await grid.type('+=5');
  await grid.select(grid.cell(0, 'Points'), grid.cell(2, 'Points'));
  await page.keyboard.press('ControlOrMeta+D');
  expect(await numbers()).toEqual([
    [13.2, 13.2],
    [31.4, 13.2],
    [49, 13.2],
    [5, 60],
  ]);

  for (let step = 0; step < 3; step++) await app.undo();
  await expect(app.button('Undo')).toBeDisabled();
  expect(await numbers()).toEqual([
    [12, 12],
    [24, 24],
    [40, 40],
    [0, 60],
  ]);
});

test('ranges go to and from a spreadsheet', async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');

  await grid.select(grid.cell(0, 'Name'), grid.cell(1, 'From'));
  await page.keyboard.press('ControlOrMeta+C');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  // The apostrophe keeps a spreadsheet from taking 14:00 for a time of day.
  const lines = ["Light Fighter\t12\t12\t1\t'14:00", "Medium Bomber\t24\t24\t0.8\t'12:00"];
  expect(copied.trimEnd().split(/\r?\n/)).toEqual(lines);
  await grid.cell(2, 'Name').click();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(grid.cell(3, 'From')).toHaveText('12:00');

  await grid.cell(5, 'Name').click();
  await app.paste('Wasp\t7\r\nMoth\t1,500\r\n');
  const pasted = await app.spawn();
  expect(pasted.enemies.slice(5)).toMatchObject([
    { id: 'mothership', name: 'Wasp', cost: 7 },
    { name: 'Moth', cost: 1500 },
  ]);

  await grid.cell(0, 'Cost').click();
  await app.paste('1\r\nmany\r\n');
  await expect(grid.panel.getByRole('alert')).toContainText('Medium Bomber › Cost: “many”');
  expect(await app.spawn()).toEqual(pasted);
});

test('sorting and filtering change the view, and edits reach the row that is shown', async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');

  await app.button('HP', grid.panel).click();
  await expect.poll(() => grid.texts('HP')).toEqual(['45', '160', '340', '400', '500', '900']);
  await app.button('HP', grid.panel).click();
  await expect.poll(() => grid.texts('HP')).toEqual(['900', '500', '400', '340', '160', '45']);

  await page.getByRole('searchbox', { name: 'Filter' }).pressSequentially('SHIP');
  await expect.poll(() => grid.texts('Name')).toEqual(['Mothership', 'Heavy Battleship']);
  await grid.cell(1, 'Cost').click();
  await grid.type('41');
  expect((await app.spawn()).enemies).toMatchObject(sample((spawn) => (spawn.enemies[2].cost = 41)).spawn.enemies);
});

test('events follow an enemy whose ID is changed', async ({ app }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(3, 'ID').click();
  await grid.type('keeper');

  const { enemies, events } = await app.spawn();
  expect([enemies[3].id, events[0].enemy]).toEqual(['keeper', 'keeper']);
});

test('of 2,000 rows only those in view are in the page, and the last can be edited', async ({ app, page }) => {
  await app.visitWith(
    sample((spawn) => {
      // A short run, since this is about the grid.
      spawn.duration = 20;
      spawn.events = [];
      spawn.enemies = Array.from({ length: 2000 }, (_, n) => ({ ...spawn.enemies[0], id: `e${n}`, name: `Mite ${n}` }));
    }),
  );
  const grid = await Grid.open(app, 'Enemies');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '2001');

  await grid.cell(0, 'Cost').click();
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await expect(grid.cell(1999, 'Name')).toHaveText('Mite 1999');
  await expect(grid.cell(1999, 'Name')).toBeInViewport();
  expect(await grid.column('Name').count()).toBeLessThan(60);
  await grid.type('77');

  await app.button('Add enemy').click();
  await expect(app.notice).toContainText('more than 2,000 entries');
  const { enemies } = await app.spawn();
  expect(enemies.slice(1998)).toMatchObject([{ cost: 12 }, { id: 'e1999', cost: 77 }]);
});
