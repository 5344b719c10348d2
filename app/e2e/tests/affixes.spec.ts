// Stacking, rolling and searching. The figures are worked by hand from the small set of sheets.

import { gridOf, manyAffixes, sheet, show, visitAffixes, visitSheets } from '../support/affixes.ts';
import { stackCommand } from '../support/command.ts';
import { AFFIX_SHEETS } from '../support/environment.ts';
import { expect, test } from '../support/test.ts';
import { testTour } from '../support/tour.ts';

test('from import through a policy change to export', async ({ app }) => {
  const matrix = await visitSheets(app);
  await expect(matrix.of('Early', 'DPS')).toHaveText('2.07×');
  await expect(matrix.of('Early', 'Headroom')).toHaveText('0.82 Fails');
  await expect(matrix.of('Early', 'Clears in')).toHaveText('6:08');

  await matrix.of('Capped crit', 'CritRatePct').click();
  await expect(app.selected.locator('.terms dd')).toHaveText(['+11%', '+24%', '−5%', '1.30', '1.38']);
  await app.list('Stack policy', app.selected).selectOption('Greater only');
  await expect(matrix.of('Capped crit', 'CritRatePct')).toHaveText('⊤ 1.24');
  await expect(matrix.of('Capped crit', 'DPS')).toHaveText('1.67×');

  const { folder, texts } = await app.exportAll('sheets');
  expect(texts['affix_pool.tsv']).toBe(sheet('affix_pool.tsv').replace('additive_hardcap', 'exclusive_onlyOne'));
  for (const name of ['affix_slot_rules.tsv', 'prestige_items.tsv', 'affix_stack_matrix.tsv']) {
    expect(texts[name]).toBe(sheet(name));
  }
  expect(stackCommand(folder)[1].axes.dps).toBeCloseTo(1.35 * 1.24, 9);
  expect(Object.entries(texts).find(([name]) => name.endsWith('.json'))?.[1]).toContain('"exclusive_onlyOne"');
});

test('a cap and the wall move the matrix', async ({ app, page }) => {
  const matrix = await visitSheets(app);
  await matrix.of('Capped crit', 'CritRatePct').click();
  await app.enter(app.field('Cap (%)', app.selected), '20');
  await expect(matrix.of('Capped crit', 'DPS')).toHaveText('1.62×');
  await expect(app.finding('expected_mismatch')).toContainText('Capped crit');

  await app.enter(app.field('Gear'), '19');
  await expect(app.headline('needed').locator('data')).toHaveText('2.00×');
  await expect(matrix.of('Early', 'Headroom')).toHaveText('1.03 Healthy');
  await page.locator('.ridges[aria-busy=false]').waitFor();
  await app.drag(app.slider('Needed'), 80);
  await expect(matrix.of('Early', 'Headroom')).toContainText('Fails');
  await app.undo();
  await expect(app.headline('needed').locator('data')).toHaveText('2.00×');
});

test('each error of a sheet is given its row and column, and nothing changes', async ({ app, page }) => {
  await visitAffixes(app);
  const before = await app.project();
  const pool = sheet('affix_pool.tsv')
    .replace('10-15', '15-Oct')
    .replace('16-22', '22-16')
    .replace('additive\t', 'sum\t');
  await app.drop(app.write('affix_pool.tsv', pool), `${AFFIX_SHEETS}/prestige_items.tsv`);

  const fault = (place: string) => app.dialog.locator('.consequences li', { hasText: place });
  await expect(app.dialog.locator('.tables .shown')).toContainText(/affix_pool.tsv.*this one has 3/);
  await expect(fault('Row 3, tier_5')).toContainText('10-15');
  await expect(fault('Row 3, stack_policy')).toContainText('sum');
  await expect(fault('Row 7, tier_6')).toContainText('22');
  await expect(app.button('Import', app.dialog)).toBeDisabled();
  await page.keyboard.press('Escape');
  expect(await app.project()).toEqual(before);
});

test('a range changes a loadout, and an illegal loadout says why', async ({ app, page }) => {
  await visitAffixes(app);
  // The first build has this affix on two Magic items, at qualities of 50% and 80%, and 1.2% from prestige.
  const pool = await gridOf(app, 'Pool');
  await pool.of('Overcharged', 'T2').click();
  await pool.type('10-26');
  let matrix = await gridOf(app, 'Stack matrix', 'Builds');
  await matrix.of('First day', 'Attack').click();
  await expect(app.selected.locator('.terms dd').nth(1)).toHaveText('+38%');

  await app.button('Edit this build').click();
  const weapon = page.getByRole('group', { name: 'Item: weapon' });
  await app.button('Add affix', weapon).click();
  await expect(weapon.locator('.field-error')).toContainText('prefix');
  matrix = await gridOf(app, 'Stack matrix', 'Builds');
  await expect(matrix.of('First day', 'Headroom')).toContainText('Illegal');
  await expect(app.selected.locator('.terms dd').last()).toContainText('Illegal');

  await app.finding('too_many_prefixes').locator('.finding').first().click();
  await app.button('Reroll', weapon).click();
  await expect(weapon.locator('.field-error')).toHaveCount(0);
});

test('wanted affixes have exact odds, and grades their shares', async ({ app, page }) => {
  await visitSheets(app);
  await show(app, 'Rolls');
  await app.list('Grade').selectOption('Magic');
  await expect(page.locator('.rolled li')).toHaveCount(2);
  const first = await page.locator('.rolled ul').textContent();
  await page.getByRole('button', { name: 'Roll again' }).click();
  await expect(page.locator('.rolled ul')).not.toHaveText(first ?? '');

  // 60/160 × 70/140 = 3/16, at 500 gold a roll.
  await page.getByRole('checkbox', { name: 'Slayer' }).check();
  await page.getByRole('checkbox', { name: 'of Haste' }).check();
  await expect(page.locator('.odds dd')).toHaveText([/^18\.[78]/, '5.33', '4', '12', '0', /^2,667$|^2\.67K$/]);
  await page.getByRole('checkbox', { name: 'Fierce' }).check();
  await expect(page.locator('.odds .field-error')).toContainText('no slot of its type is left');

  // Prestige alone gives 1.11², and the strongest build 2.66.
  const shares = page.locator('.shares[aria-busy=false]').getByRole('row', { name: 'Rare' }).locator('data');
  await app.enter(app.field('Boss HP'), '5.4e9');
  await expect(shares.first()).toHaveAttribute('value', '1');
  await app.enter(app.field('Boss HP'), '12.2e9');
  await expect(shares.first()).toHaveAttribute('value', '0');
});

test('the strongest build opens as a legal build, and a switch tames it', async ({ app, page }) => {
  await visitSheets(app);
  await app.button('See it').click();
  // 1.242 × 1.462 × 1.1595 × 1.264, and with each affix once 1.154 × 1.077 × 1.1265 × 1.044.
  await expect(app.headline('dps')).toContainText('2.66×Exact');
  await expect(page.getByRole('row', { name: 'An affix on one item only' })).toContainText('With it: 1.46×');

  await app.button('Open as a build').click();
  await expect(page.locator('.gear > .item')).toHaveCount(6);
  const matrix = await gridOf(app, 'Stack matrix', 'Builds');
  await expect(matrix.of('Strongest DPS', 'Headroom')).toHaveText('1.05 Healthy');

  await show(app, 'Strongest');
  await page.getByRole('switch', { name: 'An affix on one item only' }).click();
  await expect(app.headline('dps')).toContainText('1.46×Exact');
  await expect(app.finding('affix_on_two_items').first()).toBeVisible();
});

test('an affix that prestige beats is marked as dead', async ({ app }) => {
  await visitSheets(app);
  const pool = await gridOf(app, 'Pool');
  await expect(pool.of('of Patience', 'Worth')).toHaveText('✕ Dead');
  // An average roll is 6 × 0.9.
  await expect(pool.of('Slayer', 'Worth')).toContainText('+5.4% DPS');

  const prestige = await gridOf(app, 'Prestige');
  await prestige.of('Slumber', 'Max level').click();
  await prestige.type('5');
  await show(app, 'Pool');
  await expect(pool.of('of Patience', 'Worth')).toContainText('Economy');
});

test('a search of 1,500 affixes gives a labelled bound', async ({ app, page }) => {
  await visitAffixes(app);
  await app.openFile(app.write('many.ballast.json', manyAffixes(1500, 200)));
  await expect(app.headline('clearing')).toContainText('of 200');
  await show(app, 'Strongest');
  await page.getByRole('switch', { name: 'An affix on one item only' }).click();
  await expect(app.headline('dps')).toContainText(/[\d.]+–[\d.]+×Best found, and a bound/, { timeout: 40_000 });
});

testTour('the page is', visitAffixes, async (app, check) => {
  const { page } = app;
  const inspect = async (part: string) => {
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
    await check(part);
  };
  for (const view of await page.locator('.page-head .toggle').all()) {
    await view.click();
    const cell = page.getByRole('gridcell').nth(6);
    if (await cell.isVisible()) await cell.click();
    await inspect('main, .inspector');
  }
  for (const open of [() => page.locator('.top-bar .primary').click(), () => app.drop(AFFIX_SHEETS)]) {
    await open();
    await app.dialog.locator('table, pre').first().waitFor();
    await inspect('dialog');
    await page.keyboard.press('Escape');
  }
});
