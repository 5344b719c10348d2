// Finding and mending what is off the curve. The figures are worked by hand from the data folder.

import type { App } from '../support/app.ts';
import { manyItems, original, verdict, visitBudget, visitData } from '../support/budget.ts';
import { checkCommand } from '../support/command.ts';
import { Grid } from '../support/grid.ts';
import { expect, test } from '../support/test.ts';

const clipboard = (app: App) => app.page.evaluate(() => navigator.clipboard.readText());

test('from import through edit, acknowledge and draft to export', async ({ app, page }) => {
  const grid = await visitData(app);
  await expect(grid.cell(0, 'Name')).toHaveText('Star Drill');
  await expect(grid.cell(0, 'Ratio')).toHaveText('150%');
  await expect(app.finding('over_budget')).toContainText('Star Drill');

  await grid.of('Star Drill', 'Power').click();
  await expect(app.selected.locator('.terms dd')).toHaveText(['39', '6', '45', '30', '× 1', '30', '150%']);
  await grid.type('36');
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('140%');

  await grid.of('Star Drill', 'Name').click();
  await app.button('Intended…', app.selected).click();
  await expect(app.button('Mark as intended')).toBeDisabled();
  await grid.type('The last reward');
  await expect(grid.of('Star Drill', 'Standing')).toHaveText('Intended');
  await expect(app.finding('over_budget')).toHaveCount(0);

  await app.button('Draft…').click();
  await app.enter(app.field('tier', app.dialog), '3');
  await expect(app.dialog.locator('tbody td')).toHaveText(['22', '0.375', '29.5', '30', '98%']);
  await app.button('Add 1 draft').click();
  await expect(grid.of('light_pick_3', 'Status')).toHaveText('Proposed');

  const { folder, texts } = await app.exportAll('data');
  for (const name of ['enemies.json', 'combat.json', 'upgrades.json']) expect(texts[name]).toBe(original(name));
  const expected = JSON.parse(original('items.json').replace('"power": 39', '"power": 36')) as { items: object[] };
  expected.items[2] = {
    ...expected.items[2],
    acknowledged: { over_budget: 'The last reward' },
    acknowledged_at: { over_budget: 1.4 },
  };
  expected.items.push({
    id: 'light_pick_3',
    slot: 'pick',
    tier: 3,
    stats: { power: 22, swing_rate: 0.375 },
    status: 'proposed',
    provenance: { kind: 'computed', source: 'data/budget.json#light_pick' },
  });
  expect(JSON.parse(texts['items.json'])).toEqual(expected);
  expect(texts['items.json']).toContain('"swing_rate": 0.20 }, "icon"');

  const checked = checkCommand(folder);
  expect(checked.verdict).toBe(await verdict(app));
  expect(checked.problems).toHaveLength(await page.locator('.finding-group li').count());
});

test('dragging the curve or changing a cost moves the table, and a drag is one step', async ({ app, page }) => {
  const grid = await visitData(app);
  const { x, y } = await app.grab(app.slider('Curve at 3'));
  await page.mouse.move(x, y - 50, { steps: 4 });
  await expect(grid.of('Star Drill', 'Standing')).toHaveText('Within');
  await page.mouse.up();
  await expect(grid.of('Tin Pick', 'Expected')).toHaveText('10');
  await app.undo();
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('150%');

  await app.enter(app.field('Swing rate'), '70');
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('200%');
  await expect(app.finding('weights_ignored')).toBeVisible();

  await app.slider('Tolerance').press('Shift+ArrowUp');
  await expect(app.field('Tolerance')).toHaveValue('30');
  await app.list('Growth').selectOption('Table');
  await app.enter(app.field('tier 3'), '60');
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('100%');
});

test('the chart, the table and the inspector share their selection', async ({ app, page }) => {
  const grid = await visitData(app);
  await grid.of('Wool Coat', 'Name').click();
  await expect(app.selected.getByRole('heading').first()).toHaveText('Wool Coat');
  const ring = await page.locator('.entry-name.chosen circle').boundingBox();

  await grid.of('Scale Coat', 'Name').click();
  await page.mouse.click((ring?.x ?? 0) + 8, (ring?.y ?? 0) + 8);
  await expect(app.selected.getByRole('heading').first()).toHaveText('Wool Coat');
  await expect(grid.of('Wool Coat', 'Name')).toHaveAttribute('aria-selected', 'true');
});

test('an entry is brought to the curve with a stat locked, and the log and the report say why', async ({ app }) => {
  const grid = await visitData(app);
  await grid.of('Star Drill', 'Name').click();
  await app.button('Bring to the curve…').click();
  await app.dialog.getByRole('row', { name: 'Swing rate' }).getByRole('checkbox').check();
  await expect(app.dialog.getByRole('row', { name: 'Power' }).getByRole('cell')).toHaveText(['39', '24', 'Lock']);
  await app.enter(app.field('Reason (needed)', app.dialog), 'Too | strong');
  await expect(grid.of('Star Drill', 'Ratio')).toHaveText('100%');

  const log = await Grid.open(app, 'Change log');
  await expect(log.panel.getByRole('gridcell')).toHaveText([
    'Star Drill',
    'Power 39 → 24',
    '150% → 100%',
    'Too | strong',
  ]);

  await app.button('Report').click();
  const { text } = await app.download(() => app.button('Download', app.dialog).click());
  expect(text).toContain('| Star Drill | Power 39 → 24 | 150% → 100% | Too \\| strong |');
  expect(text).toContain('Expected budget: (10 + 10 × (tier − 1)) × slot (pick: 1, coat: 1, charm: 0.5).');
  expect(text).toContain('1 entry is proposed');
});

test('stats are added, renamed and removed, and ranges go to and from a spreadsheet', async ({ app, page }) => {
  await visitData(app);
  const stats = await Grid.open(app, 'Stats');
  await app.button('Add stat').click();
  await stats.cell(4, 'ID').click();
  await stats.type('luck');
  await stats.of('guard', 'ID').click();
  await stats.type('power');
  await expect(page.getByRole('alert')).toContainText('already called “power”');
  await page.keyboard.press('Escape');
  await app.button('Remove', stats.panel).click();

  const grid = await Grid.open(app, 'Entries');
  await expect(grid.of('Scale Coat', 'Budget')).toHaveText('11');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('coat');
  await grid.panel.getByRole('button', { name: 'Name', exact: true }).click();
  await grid.of('Scale Coat', 'Health').click();
  await app.paste('40\t10\n20\t5\n');
  await expect.poll(() => grid.texts('Ratio')).toEqual(['100%', '100%']);

  await app.button('Copy').click();
  await app.button('Copy as Markdown').click();
  await expect.poll(() => clipboard(app)).toContain('| Scale Coat | Within | 100% | 20 | 20 | coat | 2 |');
  await app.button('Copy').click();
  await app.button('Copy for a spreadsheet').click();
  await expect.poll(() => clipboard(app)).toContain('Wool Coat\tWithin\t1\t10\t10\tcoat\t1\t');
});

test('an archetype with a mended split gives a whole ladder', async ({ app }) => {
  await visitData(app);
  const archetypes = await Grid.open(app, 'Archetypes');
  await archetypes.of('light_pick', 'Power').click();
  await archetypes.type('50');
  await expect(archetypes.of('light_pick', 'Sum')).toHaveText('75%');
  await expect.poll(() => verdict(app)).toBe('fail');
  await archetypes.of('light_pick', 'Health').click();
  await archetypes.type('25');
  await expect.poll(() => verdict(app)).toBe('pass');

  await app.button('Draft…', archetypes.panel).click();
  await app.dialog.getByRole('checkbox', { name: 'A ladder: every tier' }).check();
  await expect(app.dialog.locator('tbody td:nth-child(2)')).toHaveText(['5', '10', '15']);
  await app.button('Add 3 drafts').click();
  await expect(app.page.getByRole('tab', { name: 'Entries' })).toHaveText('Entries 11');
});

test('the combat model suggests costs, and times fights against their targets', async ({ app, page }) => {
  await visitData(app);
  await app.button('Combat').click();
  const health = page.locator('.suggestions tbody').first().getByRole('row', { name: 'Health' });
  // A point of health adds 1/80, and a point of power 1/12.
  await expect(health.getByRole('cell').nth(1)).toHaveText('0.15');

  const fights = await Grid.open(app, 'Fights', 'Entries');
  await expect(fights.of('Mole', 'Hits to kill')).toHaveText('3');
  await fights.of('Mole', 'Health').click();
  await fights.type('61');
  await expect(fights.of('Mole', 'Hits to kill')).toHaveText('▲ 6 (2–4)');

  await app.button('Old Shafts').click();
  await app.enter(app.field('Power', app.selected), '10');
  await expect(fights.of('Mole', 'Hits to kill')).toHaveText('4');
  await expect(health.getByRole('cell').nth(1)).toHaveText('0.25');
  await app.enter(app.field('Health', app.selected), '12');
  await app.button('0.5', health).click();
  await expect(health.getByRole('cell').first()).toHaveText('0.5');
});

test('ten thousand items are checked, filtered and edited', async ({ app, page }) => {
  await visitBudget(app);
  await app.openFile(app.write('many.ballast.json', manyItems(10_000, 4, true)));
  await expect(page.locator('.tally')).toContainText('10,000 within');

  const grid = await Grid.open(app, 'Entries');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('item_9999');
  await grid.of('item_9999', 'stat_1').click();
  await grid.type('+=10000');
  await expect(grid.of('item_9999', 'Ratio')).toHaveText('200%');
  await expect(app.finding('over_budget')).toContainText('item_9999');
});
