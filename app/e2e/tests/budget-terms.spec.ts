// What the Budget page says is made from the same terms as what it describes.

import { join } from 'node:path';

import type { App } from '../support/app.ts';
import { bringIn, manyItems, verdict, visitBudget, visitData } from '../support/budget.ts';
import { Grid } from '../support/grid.ts';
import { expect, test } from '../support/test.ts';

const ITEMS = join(import.meta.dirname, '../fixtures/items.csv');
const IMP = JSON.stringify({ enemies: [{ id: 'imp', zone: 1, stats: { hp: 30, attack: 4 } }] });

async function open(app: App, budget: object): Promise<void> {
  await app.openFile(app.write('given.ballast.json', JSON.stringify({ format: 1, budget })));
  await app.button('Dismiss').click();
  await verdict(app);
}

function items(curve: object, rows: [tier: number, power: number][]) {
  const entries = rows.map(([tier, power], index) => ({ id: `item_${index}`, fields: { tier }, stats: { power } }));
  return { curve, stats: [{ id: 'power', cost: 1 }], fields: [{ id: 'tier' }], entries };
}

test('columns of whole numbers are brought to the curve in whole numbers', async ({ app }) => {
  await visitBudget(app);
  await open(app, {});
  await bringIn(app, ITEMS);
  await app.button('Fit to data').first().click();
  await app.button('Accept').click();

  const grid = await Grid.open(app, 'Entries');
  await grid.of('Iron Axe', 'Name').click();
  await app.button('Bring to the curve…').click();
  await expect(app.dialog.locator('tbody tr:not(.sum) td:nth-child(3)')).toHaveText([/^1\d$/, '1', /^\d$/]);
  await app.enter(app.field('Reason (needed)', app.dialog), 'A test value');
  await expect(grid.of('Iron Axe', 'Standing')).toHaveText('Within');
});

test('an intended entry asks again when it goes far past its mark', async ({ app }) => {
  const grid = await visitData(app);
  await grid.of('Star Drill', 'Name').click();
  await app.button('Intended…', app.selected).click();
  await grid.type('The last reward');
  await expect(grid.of('Star Drill', 'Standing')).toHaveText('Intended');

  await grid.of('Star Drill', 'Power').click();
  await grid.type('2994');
  await expect(grid.of('Star Drill', 'Standing')).toHaveText('▲ Over');
  await expect(app.finding('over_budget')).toContainText('It was intended at 150%.');
  await app.button('Intended…', app.finding('over_budget')).click();
  await expect(app.field('Reason (needed)', app.dialog)).toHaveValue('The last reward');
  await app.button('Mark as intended').click();
  await expect(grid.of('Star Drill', 'Standing')).toHaveText('Intended');

  await app.tab('Exceptions');
  await app.button('Withdraw', app.page.getByRole('tabpanel')).click();
  await expect(app.button('Intended…', app.finding('over_budget'))).toBeVisible();
});

test('combat waits for enemies, and is on target only with a target', async ({ app, page }) => {
  const enemies = app.write('enemies.json', IMP);
  await visitBudget(app);
  await open(app, {});
  await app.button('Combat').click();
  await expect(page.locator('.invitation')).toContainText('There is no enemy with stats to fight yet.');
  await app.button('Go to the enemies').click();
  await bringIn(app, enemies);
  await app.button('Combat').click();
  await app.button('Start from my stats').click();

  const heading = page.locator('.suggestions th', { hasText: 'Stage 1' }).locator('small');
  await expect(heading).toHaveText('no targets set');
  const targets = await Grid.open(app, 'Targets');
  await app.button('Add target').click();
  await expect(heading).toHaveText('no targets set');
  await targets.panel.getByRole('gridcell').nth(1).click();
  await targets.type('1');
  await expect(heading).toHaveText('all on target');
});

test('a model that was made with no enemies says so, and starts again when they come', async ({ app, page }) => {
  const player = { hp: 'hp', attack: 'attack' };
  await visitBudget(app);
  await open(app, { combat: { player, stages: [{ id: 'stage_1', base: { hp: 120, attack: 10 } }] } });
  await app.button('Combat').click();
  await expect(page.locator('.stage-player')).toContainText('There is no enemy with stats');
  await expect(app.finding('combat_without_enemies')).toBeVisible();
  await expect(app.finding('stage_not_computed')).toHaveCount(0);

  await app.drop(app.write('enemies.json', IMP));
  await app.dialog.getByLabel('Merge them into their parts').check();
  await app.confirmImport();
  await app.button('Dismiss').click();
  await app.button('Combat').click();
  await expect(page.locator('.stage-player')).toContainText('The enemies have no stat that is chosen as “HP”.');
  await app.button('Start again from my stats').click();
  await expect(page.locator('.stage-player')).toContainText('Player:');
});

test('an import shows its outliers, however the table was scrolled, sorted and filtered', async ({ app, page }) => {
  await visitBudget(app);
  await app.openFile(app.write('many.ballast.json', manyItems(300, 2, true)));
  await app.button('Dismiss').click();
  const grid = await Grid.open(app, 'Entries');
  await app.button('Name', grid.panel).click();
  await page.getByRole('searchbox', { name: 'Filter' }).fill('item');
  await page.locator('.grid-scroller').evaluate((scroller) => (scroller.scrollTop = 2000));
  await grid.cell(83, 'Name').click();

  const row = (index: number) => ({ id: `new_${index}`, tier: 1, stats: { stat_1: index === 150 ? 9000 : 1000 } });
  const rows = Array.from({ length: 300 }, (_, index) => row(index));
  await app.drop(app.write('items.json', JSON.stringify({ items: rows })));
  await app.dialog.getByLabel('Merge them into their parts').check();
  await app.confirmImport();
  await expect(grid.cell(0, 'Name')).toHaveText('new_150');
  await expect(grid.cell(0, 'Name')).toBeInViewport();
});

test('the chart has a place for everything, however degenerate its ranges', async ({ app, page }) => {
  const steep = { growth: 'exponential', base: 1, rate: 9 };
  await visitBudget(app);
  for (const ledger of [
    items(steep, [[1, 1], [300, 5]]),
    items({ growth: 'table', values: { '100000000000000000000': 5 } }, [[1e20, 5]]),
    items({ base: 1, rate: 0 }, [[-1.7e308, 1], [1.7e308, 9]]),
    { ...items({ base: 1, rate: 1 }, [[1, 1]]), multipliers: [{ field: 'tier', values: { 1: 0 } }] },
  ]) {
    await open(app, { items: ledger });
    await (await Grid.open(app, 'Entries')).cell(0, 'Name').click();
    for (let turn = 0; turn < 2; turn++) {
      await app.button('Log axis').click();
      expect(await page.locator('.frame').innerHTML()).not.toMatch(/NaN|[ "(-]inf\b/);
    }
  }
});

test('a draft asks once for a field that both groups and multiplies', async ({ app }) => {
  await visitBudget(app);
  const multipliers = [
    { field: 'grade', values: { plain: 1 } },
    { field: 'slot', values: { ring: 2 } },
  ];
  await open(app, {
    items: { ...items({ base: 10, rate: 10 }, [[1, 10]]), multipliers },
    archetypes: [{ id: 'blade', split: { power: 1 } }],
  });
  await app.button('Draft…').first().click();
  await expect(app.dialog.getByRole('combobox', { name: 'slot' })).toHaveCount(1);
});
