// What is past the runaway limit is a finding everywhere, and each axis has its own figures.

import { gridOf, sheet, show, visitAffixes } from '../support/affixes.ts';
import type { App } from '../support/app.ts';
import { checkCommand } from '../support/command.ts';
import { expect, test } from '../support/test.ts';

/** One ring and no build. A Mythic one's gold is uniform from 2× to 7×, and a Magic one rolls 60–100% of 2–3. */
function mine(most = 600) {
  const pool = [{ id: 'Rich', stat: 'Gold', tier_1: { min: 2, max: 3 }, tier_2: { min: 100, max: most } }];
  const grades = [
    { id: 'Magic', tier: 1, suffixes: 0, roll_min: 0.6, drop_weight: 99 },
    { id: 'Mythic', tier: 2, suffixes: 0, drop_weight: 1 },
  ];
  return { stats: [{ id: 'Gold', axis: 'economy' }], pool, grades, wearer: { outfit: 'ring' } };
}

async function open(app: App, affixes: object): Promise<void> {
  await app.openFile(app.write('mine.ballast.json', JSON.stringify({ format: 1, affixes })));
  await app.button('Dismiss').click();
}

test('the strongest build and the rolls are findings until they are intended', async ({ app, page }) => {
  await page.goto(`${app.url}?workers=1#/overview`);
  await open(app, mine());
  await app.goTo('Overview');
  const card = page.locator('.glance[data-system=affixes]');
  const count = page.locator('.rail').getByRole('link', { name: 'Affixes' }).locator('.count');
  await expect(card).toContainText('reaches 7× in economy, above the limit of 5×.');
  await expect(count).toHaveText('2');
  await expect(card.getByText('no findings')).toBeHidden();

  await card.getByRole('button', { name: 'About 40% of Mythic loadouts' }).click();
  await expect(page.locator('.affixes')).toHaveAttribute('data-view', 'rolls');
  await expect(app.list('Axis')).toHaveValue('economy');
  const codes = async () => checkCommand((await app.save()).path).problems.map((problem) => problem.code);
  expect(await codes()).toEqual(['strongest_runaway', 'rolls_runaway']);

  for (const code of ['strongest_runaway', 'rolls_runaway']) {
    await app.button('Intended…', app.finding(code)).click();
    await app.enter(app.field('Reason (needed)', app.dialog), 'Gold is meant to pour');
    await expect(app.finding(code)).toHaveCount(0);
  }
  await expect(count).toBeHidden();
  await expect(page.locator('.inspector .exception')).toHaveCount(2);
  expect(await codes()).toEqual([]);
  await show(app, 'Strongest');
  await expect(app.headline('economy')).toContainText('Past the 5× limit, as intended');

  const pool = await gridOf(app, 'Pool');
  await pool.of('Rich', 'T2').click();
  await pool.type('100-1800');
  await expect(app.finding('strongest_runaway')).toContainText('It was intended at 7×.');
  await expect(app.finding('rolls_runaway')).toContainText('It was intended at 40%.');
});

test('the economy axis has its own columns, and a log scale where its spread is wide', async ({ app, page }) => {
  await visitAffixes(app);
  await open(app, mine());
  await show(app, 'Rolls');
  const [headings, ticks] = [page.locator('.shares thead th'), page.locator('.ridges .tick.x')];
  await expect(headings).toHaveText(['Grade', 'Median', 'Clear', 'Overflow', 'Run away']);
  await app.list('Axis').selectOption('Economy');
  await expect(headings).toHaveText(['Grade', 'Median', 'Low 5%', 'Top 5%', 'Run away']);
  const cells = page.locator('.shares[aria-busy=false]').getByRole('row', { name: 'Mythic' }).getByRole('cell');
  await expect(cells).toHaveText([/^4\.(49|5[01])×/, /^2\.2[456]×/, /^6\.7[456]×/, /^(39|40)/]);
  await expect(ticks.filter({ hasText: /^[346]×$/ })).toHaveCount(3);

  await open(app, mine(17_900));
  await show(app, 'Rolls');
  await app.list('Axis').selectOption('Economy');
  const decades = ticks.filter({ hasText: /^10*×$/ });
  await expect(decades).toHaveText(['1×', '10×', '100×']);
  const lefts = await decades.evaluateAll((all) => all.map((tick) => Number(tick.getAttribute('x'))));
  expect(lefts[2] - lefts[1]).toBeCloseTo(lefts[1] - lefts[0]);

  await show(app, 'Stack matrix');
  await expect(page.getByRole('columnheader').nth(1)).toHaveText('Economy');
});

test('the odds list gives the range that the grade rolls', async ({ app, page }) => {
  await visitAffixes(app);
  await open(app, mine());
  await show(app, 'Rolls');
  await app.list('Grade').selectOption('Magic');
  await expect(page.locator('.wanted .hint')).toHaveText('Gold 1.2–3');
});

test('a crit formula that is turned on asks for its stats', async ({ app, page }) => {
  await visitAffixes(app);
  await page.locator('.inspector').getByRole('switch', { name: /crit/i }).click();
  await expect(app.finding('nothing_chosen').locator('.finding')).toHaveText([/nothing is/, /nothing is/]);
  await expect(app.finding('unknown_stat')).toHaveCount(0);
});

test('what an import assumes has no English name in Korean', async ({ app, page }) => {
  await visitAffixes(app);
  await app.drop(...['affix_pool.tsv', 'prestige_items.tsv'].map((name) => app.write(name, sheet(name))));
  await expect(app.dialog.getByLabel('Start a new project with these')).toBeChecked();
  await app.confirmImport();
  await app.button('Stack matrix').click();
  await app.button('한국어').click();
  await expect(app.headline('needed').locator('h2')).toHaveText('마지막 벽 필요 배율');
  await expect(page.locator('.ridges .tick.y')).toHaveText(['드롭 비율대로', 'T6']);
});
