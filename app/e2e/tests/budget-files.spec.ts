// What comes into the Budget page, well or badly made, and what goes out again.

import type { App } from '../support/app.ts';
import { bringIn, DATA_FILES, original, verdict, visitBudget, visitData } from '../support/budget.ts';
import { BUDGET_DATA } from '../support/environment.ts';
import { Grid } from '../support/grid.ts';
import { expect, test } from '../support/test.ts';
import { testTour, type Inspect } from '../support/tour.ts';

/** The data files, with some text of each named one replaced. */
function altered(app: App, changes: Record<string, [string, string][]>): string[] {
  return Object.entries(changes).map(([name, pairs]) =>
    app.write(
      name,
      pairs.reduce((text, [from, to]) => text.replace(from, to), original(name)),
    ),
  );
}

test('picked files come back byte for byte, after a reload too', async ({ app, page }) => {
  await visitBudget(app);
  await app.button('Import').click();
  await app.pick(DATA_FILES, () => app.button('Choose files…').click());
  await expect(app.dialog.getByRole('row', { name: 'items.json' })).toContainText('Items: 8');
  await app.confirmImport();
  await expect(page.locator('.save-state')).toHaveText('Saved');

  await page.reload();
  const { texts } = await app.exportAll('data');
  expect(Object.keys(texts)).toHaveLength(5);
  for (const [name, text] of Object.entries(texts)) expect(text).toBe(original(name));
});

test('a picked folder comes in, and one file then replaces only its part', async ({ app, page }) => {
  await visitBudget(app);
  await app.button('Import').click();
  await app.pick(BUDGET_DATA, () => app.button('Choose a folder…').click());
  await app.confirmImport();

  const grid = await bringIn(app, ...altered(app, { 'items.json': [['"power": 39', '"power": 24']] }));
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('100%');
  await app.button('Enemies').click();
  await expect(page.getByRole('tab', { name: 'Entries' })).toHaveText('Entries 4');
});

test('bad input is listed and leads to its place, and the rest is still checked', async ({ app, page }) => {
  await visitBudget(app);
  const grid = await bringIn(
    app,
    ...altered(app, {
      'budget.json': [
        ['"power": 0.75', '"power": 0.7'],
        ['"guard": 2.0', '"guard": 0'],
      ],
      'items.json': [
        ['"id": "copper_pick"', '"id": "tin_pick"'],
        ['"power": 5', '"power": "five"'],
      ],
      'enemies.json': [['"id": "mole",', '"id": "mole", "level_of": "deep_mole",']],
    }),
  );
  await expect.poll(() => verdict(app)).toBe('fail');
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('150%');

  const follow = (text: string | RegExp) =>
    page.locator('.findings .finding').filter({ hasText: text }).first().click();
  await follow(/Guard/i);
  await expect(page.locator('.inspector input:focus')).toHaveValue('0');
  await follow('95%');
  await expect(app.selected.getByRole('heading').first()).toHaveText('light_pick');
  await follow('tin_pick');
  await expect(app.field('ID', app.selected)).toBeFocused();
  await follow(/Mole/);
  await expect(app.list('Based on', app.selected)).toBeFocused();
  await follow('Lucky Nail');
  await expect(page.locator('.typist')).toBeFocused();
  await grid.type('5');
  await expect(grid.of('Lucky Nail', 'Ratio')).toHaveText('100%');
});

test('a missing file leaves the verdict incomplete, and a broken one changes nothing', async ({ app }) => {
  await visitBudget(app);
  await bringIn(app, ...altered(app, { 'budget.json': [], 'items.json': [] }));
  await expect.poll(() => verdict(app)).toBe('incomplete');

  const before = await app.project();
  await app.drop(...altered(app, { 'budget.json': [], 'enemies.json': [['"Mole",', '"Mole"']] }));
  await expect(app.dialog.getByRole('row', { name: 'enemies.json' })).toContainText('line 5');
  await expect(app.button('Import', app.dialog)).toBeDisabled();
  await app.button('Cancel').click();
  expect(await app.project()).toEqual(before);
});

test('a table with no costs or curve shows its outlier after a fit', async ({ app, page }) => {
  const rows = Array.from({ length: 30 }, (_, index) => {
    const level = 1 + (index % 6);
    return `Blade ${index},${level},${(index === 13 ? 50 : 10) * level + (index % 5) - 2}`;
  });
  await visitBudget(app);
  const grid = await bringIn(app, app.write('blades.csv', ['Name,Level,Damage', ...rows].join('\n')));
  await expect(page.locator('.tally')).toContainText('30 unchecked');

  await app.button('Fit to data', page.locator('.chart-prompt')).click();
  await expect(app.dialog.getByRole('rowheader').first()).toHaveText('Blade 13');
  await expect(app.dialog).toContainText('Linear');
  await app.button('Accept').click();
  await expect(grid.cell(0, 'Name')).toHaveText('Blade 13');
  await expect(grid.cell(0, 'Standing')).toHaveText('▲ Over');
  await app.undo();
  await expect(page.locator('.tally')).toContainText('30 unchecked');
});

test('a fit can judge the entries on one stat', async ({ app }) => {
  const rows = [1, 2, 3, 4, 5, 6, 7].map(
    (index) => `Blade ${index},${index === 4 ? 30 : 10},${index === 6 ? 900 : 50}`,
  );
  await visitBudget(app);
  const grid = await bringIn(app, app.write('blades.csv', ['Name,Damage,Reach', ...rows].join('\n')));
  await app.button('Fit to data').first().click();
  await expect(app.dialog.getByRole('rowheader').first()).toHaveText('Blade 6');
  await app.button('Count only Reach').click();
  await app.button('Cancel').click();
  await app.button('Fit to data').first().click();
  await expect(app.dialog.getByRole('checkbox', { name: 'Damage' })).toBeChecked();
  await app.button('Count only Damage').click();
  await expect(app.dialog.getByRole('rowheader')).toHaveText(['Blade 4']);
  await app.button('Accept').click();
  await expect(grid.of('Blade 4', 'Ratio')).toHaveText('300%');
});

test('a budget can be started from nothing', async ({ app }) => {
  await visitBudget(app);
  await app.menu('New empty project');
  await app.button('Start empty').click();
  await app.tab('Stats');
  await app.button('Add stat').click();
  const fields = await Grid.open(app, 'Fields');
  await app.button('Add field').click();
  await fields.type('tier');
  await app.button('Add a straight line').click();

  const grid = await Grid.open(app, 'Entries');
  await app.button('Add entry').click();
  await grid.cell(0, 'tier').click();
  await app.paste('2\t30');
  await expect(grid.cell(0, 'Ratio')).toHaveText('150%');
});

/** Shows each view, tab and dialog, in either language. */
async function tour(app: App, inspect: Inspect): Promise<void> {
  const { page } = app;
  const dialog = async (open: () => Promise<void>) => {
    await open();
    await app.dialog.locator('table, pre, input').first().waitFor();
    await inspect('dialog');
    await page.keyboard.press('Escape');
  };
  const tabs = async () => {
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const cell = page.getByRole('gridcell').first();
      if (await cell.isVisible()) await cell.click();
      await inspect('.dock, .inspector .selected, .page-head');
    }
  };

  await page.getByRole('gridcell').first().click();
  for (const fold of await page.locator('.fold button').all()) await fold.click();
  await inspect('html');
  for (const button of await page.locator('.selected > .actions button, .page-head .actions:last-child button').all()) {
    await dialog(() => button.click());
  }
  await dialog(() => page.locator('.top-bar .primary').click());
  await tabs();
  await page.locator('.page-head .toggle').last().click();
  await page.locator('.suggestions .toggle').first().click();
  await inspect('html');
  await tabs();
}

testTour('the page is', visitData, tour);
