import type { App } from '../support/app.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

async function preview(app: App, content: string | Buffer): Promise<void> {
  await app.button('Import').click();
  await app.pick(app.write('swamp.csv', content), () => app.button('Choose files…').click());
  await expect(app.dialog.getByRole('heading', { name: 'Import swamp.csv' })).toBeVisible();
}

function confirmButton(app: App) {
  return app.button('Import', app.dialog);
}

async function confirm(app: App) {
  await app.confirmImport();
  return app.spawn();
}

test.beforeEach(({ app }) => app.visit());

test('a picked file comes in with its mapping corrected, as one undo step', async ({ app }) => {
  const before = await app.project();
  await preview(app, 'Name,Cost,Girth,HP\nNewt,5,70,1\nToad,9,130,2\n');
  await expect(app.list('Use Girth as')).toHaveValue('');
  await app.list('Use Girth as').selectOption({ label: 'HP' });
  await expect(app.list('Use HP as')).toHaveValue('');

  expect((await confirm(app)).enemies).toMatchObject([
    { name: 'Newt', cost: 5, hp: 70 },
    { name: 'Toad', cost: 9, hp: 130 },
  ]);
  await app.undo();
  expect(await app.project()).toEqual(before);
});

test('a pasted range opens the preview, and Cancel changes nothing', async ({ app, page }) => {
  const range = 'Name\tCost\tStart\tEnd\r\nNewt\t5\t0:00\t9:30\r\nToad\t9\t2:00\t14:00\r\n';
  await page.getByRole('heading', { name: 'Spawn' }).click();
  await app.paste(range);
  await app.button('Cancel').click();
  await expect(app.button('Undo')).toBeDisabled();

  await app.paste(range);
  expect((await confirm(app)).enemies).toMatchObject([
    { name: 'Newt', cost: 5, from: 0, to: 570 },
    { name: 'Toad', cost: 9, from: 120, to: 840 },
  ]);
});

test('a replacement keeps the rest, and warns of events left without their enemy', async ({ app }) => {
  const before = await app.spawn();
  await preview(app, 'ID,Name,Cost\nnewt,Newt,5\nwarden,Warden,40\n');
  await app.dialog.getByLabel("A replacement for this project's list").check();
  await expect(app.dialog).toContainText(/left without their enemy: dreadnought, mothership/i);

  const spawn = await confirm(app);
  expect(spawn.enemies.map(({ id }) => id)).toEqual(['newt', 'warden']);
  expect({ ...spawn, enemies: [] }).toEqual({ ...before, enemies: [] });
  await expect(app.finding('enemy_missing').getByRole('listitem')).toHaveCount(2);
});

test('a merge changes only the cells that it has, and adds the other rows', async ({ app }) => {
  await preview(app, 'ID,Cost,HP\nmedium_bomber,30,\nnewt,5,20\n');
  await app.dialog.getByLabel('An update to it').check();
  await expect(app.dialog).toContainText('1 added, 1 changed, 0 removed');

  const { enemies } = sample((spawn) => (spawn.enemies[1].cost = 30)).spawn;
  expect((await confirm(app)).enemies).toMatchObject([...enemies, { id: 'newt', cost: 5, hp: 20 }]);
});

test('times remaining are stored as elapsed', async ({ app }) => {
  await preview(app, 'Name,Cost,Start,End\nNewt,5,14:00,10:00\nToad,9,11:30,0:00\n');
  await app.dialog.getByLabel('The file gives the time remaining').check();

  expect(await confirm(app)).toMatchObject({
    clock: 'down',
    enemies: [
      { from: 0, to: 240 },
      { from: 150, to: 840 },
    ],
  });
});

test('a CP949 file with Korean headings comes in unaided', async ({ app }) => {
  // Node can decode CP949 but not write it.
  const bytes = Buffer.from('c0ccb8a72cbaf1bfeb2cc3bcb7c20abdbdb6f3c0d32c352c33300ab0edbaedb8b02c392c38300a', 'hex');
  expect(new TextDecoder('euc-kr').decode(bytes)).toBe('이름,비용,체력\n슬라임,5,30\n고블린,9,80\n');
  await preview(app, bytes);
  await expect(app.dialog.getByRole('option', { name: 'Korean (CP949)', selected: true })).toBeAttached();

  expect((await confirm(app)).enemies).toMatchObject([
    { name: '슬라임', cost: 5, hp: 30 },
    { name: '고블린', cost: 9, hp: 80 },
  ]);
});

test('a number that can be read in two ways is asked about', async ({ app }) => {
  await preview(app, 'Name;Cost;HP\nNewt;5;1,250\nToad;9;2,500\n');
  await expect(app.dialog).toContainText('In HP, what does “1,250” mean?');
  await expect(confirmButton(app)).toBeDisabled();
  await app.button('1.25', app.dialog).click();

  expect((await confirm(app)).enemies).toMatchObject([{ hp: 1.25 }, { hp: 2.5 }]);
});

test('a bad cell is reported by row and column, and marked as assumed', async ({ app }) => {
  await preview(app, 'Name,Cost,HP\nNewt,5,20\nToad,9,plenty\nCroc,30,400\nHeron,14,90\n');
  await expect(app.dialog).toContainText('Row 3, HP: “plenty” is not a number.');

  const { enemies } = await confirm(app);
  expect(enemies).toMatchObject([{ hp: 20 }, { cost: 9, assumed: expect.arrayContaining(['hp']) }, { hp: 400 }, {}]);
});

test('a file that is no table is refused with what to do', async ({ app }) => {
  await app.drop(app.write('roster.xlsx', Buffer.from('PK\x03\x04\x14\x00\x00\x00\x08\x00', 'latin1')));
  await expect(app.dialog.getByRole('alert')).toContainText('save it again');
  await app.button('Close').click();
  await expect(app.button('Undo')).toBeDisabled();
});

test('survival is marked where the roster has no damage', async ({ app }) => {
  const mark = app.headline('survived').getByText('assumed');
  await app.settled();
  await expect(mark).toBeHidden();

  await preview(app, 'Name,Cost,HP,Approach\nNewt,5,20,3\nToad,9,60,4\n');
  await app.dialog.getByLabel("A replacement for this project's list").check();
  await confirm(app);
  await expect(mark).toHaveAttribute('aria-description', /Enemy › Damage/);
});

test('the findings on a roster say what is wrong, and lead to the field', async ({ app, page }) => {
  // After 5:00 only the Croc is left. It costs more than 17 a second buys in the 3.9 s of max idle.
  await preview(app, 'Name,Cost,Points,Start,End\nNewt,5,5,0:00,5:00\nCroc,400,900,4:00,14:00\n');
  await confirm(app);

  const poverty = app.finding('income_too_low');
  await expect(poverty).toContainText(/From 5:00.* to 14:00\. The cheapest, Croc, costs 400/);
  await poverty.locator('.finding').click();
  await expect(app.selected.getByRole('heading')).toContainText('Income');

  const excess = app.finding('enemy_over_target');
  await expect(excess).toContainText('Croc has 900 points, and the target is 150 when its window opens at 4:00.');
  await excess.locator('.finding').click();
  await expect(app.field('Points', app.selected)).toBeFocused();
  await page.keyboard.type('100');
  await page.keyboard.press('Enter');
  await expect(excess).toBeHidden();
  expect((await app.spawn()).enemies[1].points).toBe(100);
});

test('a roster that dwarfs the target can be shown whole, and have the target fitted to it', async ({ app, page }) => {
  await preview(app, 'Name,Cost,Points,Start,End\nNewt,5,5,0:00,5:00\nCroc,40,4000,4:00,14:00\n');
  await confirm(app);
  const before = await app.figure('in_band');
  await expect(app.finding('enemy_over_target')).toBeVisible();

  const showAll = page.getByRole('button', { name: /^Peaks at/ });
  expect(await showAll.evaluate((button) => button.scrollHeight - button.clientHeight)).toBe(0);
  await showAll.click();
  await expect(app.button('Fit the target')).toBeVisible();

  await app.button('Fit both to the roster').click();
  await expect.poll(() => app.figure('in_band')).toBeGreaterThan(before);
  await app.undo();
  await expect.poll(() => app.figure('in_band')).toBe(before);
});
