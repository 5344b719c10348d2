// Comparing with a baseline, and sweeps.

import type { App } from '../support/app.ts';
import { spawnCommand } from '../support/command.ts';
import { choose, showTune, spawnWith } from '../support/goals.ts';
import { Grid } from '../support/grid.ts';
import { pin } from '../support/library.ts';
import { expect, test } from '../support/test.ts';

function shiftOf(app: App, metric: string) {
  return app.headline(metric).locator('.headline-shift[aria-busy=false] .shift');
}

test('a baseline shows as a ghost and a difference, and survives a reload', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  const before = await app.figure('in_band');
  await pin(app, '<i>Monday</i>');
  await expect(page.locator('#baseline-menu-button')).toHaveText('vs <i>Monday</i>');
  await expect(page.locator('.legend [data-line=baseline]')).toBeVisible();

  await app.drag(page.locator('.presence .key').nth(2), 0, -40);
  await expect(page.locator('.presence .ghost.pinned')).toHaveAttribute('points', /\d/);
  await expect.poll(() => app.figure('in_band')).not.toBe(before);
  const [after, shift] = [await app.figure('in_band'), shiftOf(app, 'in_band')];
  expect(Number(await shift.getAttribute('data-shift'))).toBeCloseTo(after - before, 9);
  await expect(shift).toContainText(/^[▲▼] [+−][\d.]+ pts \(.* to .*\)$/);

  await expect(page.locator('.save-state')).toContainText('Saved');
  await page.reload();
  await showTune(app, 'Baseline');
  await app.button('Revert all').click();
  await expect(page.locator('#changes-title')).toHaveText('Changes: 0');
  await app.goTo('Spawn');
  expect(await app.figure('in_band')).toBe(before);
  for (const value of ['61', '50']) await app.enter(app.field('Initial budget'), value);
  await expect(shiftOf(app, 'in_band')).toHaveText('No change');
  await expect(shiftOf(app, 'in_band')).toHaveAttribute('data-shift', '0');
});

test('changes are listed, and one is reverted alone', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  const before = await app.spawn();
  await pin(app, '');
  await app.enter(app.field('Initial budget'), '51');
  const enemies = await Grid.open(app, 'Enemies');
  await enemies.cell(0, 'Name').click();
  await app.button('Remove', enemies.panel).click();

  await showTune(app, 'Baseline');
  const rows = page.locator('.change-table tbody tr');
  await expect(rows).toHaveText([/Light Fighter\s*Removed/, /Initial budget\s*50\s*51/]);
  await rows
    .first()
    .getByRole('button', { name: /^Revert/ })
    .click();
  expect(await app.spawn()).toEqual({ ...before, director: { ...before.director, initial_budget: 51 } });
  const effect = page.locator('.effect-table tbody[aria-busy=false]').getByRole('row', { name: 'Average › Surviv' });
  await expect(effect.locator('.shift')).toHaveText(/^No (detectable )?change$/);

  await app.button('Remove this baseline').click();
  await expect(rows).toHaveCount(0);
  await app.button('Bring Baseline 1 back').click();
  await expect(rows).toHaveCount(1);
});

test("a sweep starts on the design's strongest parameter, and a click adopts a point", async ({ app, page }) => {
  await app.visitWith(spawnWith({ goals: [{ metric: 'spawn.average.survived', min: 0.3, max: 0.7 }] }));
  await app.headline('survived').locator('.goal-button').click();
  await app.button('What moves it?').click();
  // A scaling is no single number.
  const ofDesign = page.locator('.lever', { hasNotText: /^All enemies|^The whole/ }).first();
  await expect(ofDesign).toHaveAttribute('aria-pressed', 'true', { timeout: 60_000 });

  const across = page.getByRole('group', { name: 'X axis' });
  await across.getByRole('button').click();
  await choose(app, 'light fighter hp');
  await app.enter(app.field('From', across), '20');
  await app.enter(app.field('To', across), '120');
  await page.locator('.sweep[aria-busy=false] .series-plot').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect((await app.spawn()).enemies[0].hp).toBe(25);

  await page
    .locator('.sweep[aria-busy=false]')
    .getByRole('button', { name: /^Copy the data/ })
    .click();
  const rows = (await page.evaluate(() => navigator.clipboard.readText())).trim().split(/\r?\n/);
  // The point is near the goal, so it has had the runs by which goals are judged.
  const native = spawnCommand((await app.save()).path, { runs: 1000 });
  expect(Number(rows.find((row) => row.startsWith('25\t'))?.split('\t')[1])).toBeCloseTo(native.survived.mean, 9);
});

test('a heat map outlines the cells that meet the goals', async ({ app, page }) => {
  const affixes = { wall: { boss_hp: 1000, clear_time: 100, base_dps: 1, gear: 1 } };
  const goals = [{ metric: 'affixes.needed', max: 10 }];
  await app.visit();
  await app.openFile(app.write('wall.ballast.json', JSON.stringify({ format: 1, affixes, goals })));
  await showTune(app, 'Sweep');
  for (const [axis, name, from, to] of [
    ['X axis', 'boss hp', '1000', '11000'],
    ['Y axis', 'clear time', '100', '1100'],
  ]) {
    const group = page.getByRole('group', { name: axis });
    await group.getByRole('button').first().click();
    await choose(app, name);
    await app.enter(app.field('To', group), to);
    await app.enter(app.field('From', group), from);
  }

  // It needs HP ÷ time, which is 10 or less on and above the diagonal: 66 cells of 121.
  const cells = page.locator('.sweep[aria-busy=false] .heat-map button');
  await expect(cells.and(page.locator('.within'))).toHaveCount(66);
  await cells.nth(110).focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await app.project()).toMatchObject({ affixes: { wall: { boss_hp: 2000, clear_time: 300 } } });
  await expect(cells.and(page.locator('[aria-current]'))).toHaveText('6.67×');
});
