// What sweeps, rankings and the tuner say, and the bounds that they are given.

import type { App } from '../support/app.ts';
import { choose, goalRow, showTune, spawnWith, type Aims } from '../support/goals.ts';
import { expect, test } from '../support/test.ts';

const SURVIVAL = 'spawn.average.survived';
const HALF_SURVIVE = { metric: SURVIVAL, min: 0.5, max: 0.7 };
const SLOW = { timeout: 60_000 };

async function sweepAlong(app: App, parameter: string) {
  await showTune(app, 'Sweep');
  const across = app.page.getByRole('group', { name: 'X axis' });
  await across.getByRole('button').click();
  await choose(app, parameter);
  return { across, from: app.field('From', across), to: app.field('To', across) };
}

test('a rate refuses a goal above 100% or below 0%, and a stored one can be mended', async ({ app, page }) => {
  await app.visitWith(spawnWith({ goals: [{ metric: 'spawn.average.in_band', min: -0.05, max: 1.5 }] }));
  await app.button('Set a goal', app.headline('survived')).click();
  await app.enter(app.field('At most', app.dialog), '150');
  await expect(app.dialog).toContainText('This figure is never above 100%.');
  await app.enter(app.field('At least', app.dialog), '-5');
  await expect(app.dialog).toContainText('This figure is never below 0%.');
  await app.button('Set goal', app.dialog).click();
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press('Escape');

  await app.goTo('Tune');
  const row = goalRow(app, 'spawn.average.in_band');
  await expect(row.locator('[data-code=goal_impossible]')).toBeVisible();
  await app.enter(app.field('At most', row), '120');
  await expect(row).toContainText('never above 100%');
  await app.enter(app.field('At most', row), '100');
  await app.enter(app.field('At least', row), '5');
  await expect(row).toContainText('✓ Met');
  expect(((await app.project()) as Aims).goals).toEqual([{ metric: 'spawn.average.in_band', min: 0.05, max: 1 }]);
});

test("a sweep's ends can be typed in either order", async ({ app }) => {
  await app.visitWith(spawnWith({}));
  const { from, to } = await sweepAlong(app, 'heavy battleship damage');
  await expect(to).toHaveValue('8');
  await app.enter(from, '10');
  await app.enter(to, '20');
  await expect(from).toHaveValue('10');
  await expect(to).toHaveValue('20');

  await app.enter(to, '3');
  await app.enter(from, '1');
  await expect(to).toHaveValue('3');
  await expect(from).toHaveValue('1');
});

test("all enemies' HP can be swept, and a point that is marked meets the goal", async ({ app, page }) => {
  await app.visitWith(spawnWith({ goals: [HALF_SURVIVE] }));
  const { from, to } = await sweepAlong(app, "all enemies' hp");
  await app.enter(from, '0.8');
  await app.enter(to, '1');
  await page.locator('.sweep select').selectOption('50');
  await page.getByRole('group', { name: 'Y axis' }).getByRole('button').click();
  await choose(app, 'warden hp');
  const up = page.getByRole('group', { name: 'Y axis' });
  await app.enter(app.field('To', up), '500');
  await app.enter(app.field('From', up), '499');

  await page.locator('.sweep[aria-busy=false] .heat-map .within').first().click(SLOW);
  expect((await app.spawn()).enemies[2].hp).toBeLessThan(340);
  await showTune(app, 'Goals and tuner');
  await expect(goalRow(app, SURVIVAL)).toContainText('✓ Met');
});

test('the goal in the way is named, the other is met, and both go with their project', async ({ app, page }) => {
  const goals = [HALF_SURVIVE, { metric: 'spawn.novice.survived', min: 0.1 }];
  await app.visitWith(spawnWith({ goals, free: [{ path: 'spawn.enemies.*.damage', min: 0.2, max: 2 }] }));
  const { across } = await sweepAlong(app, 'warden hp');
  await app.button('Goals and tuner').click();
  await expect(page.locator('[data-free]')).toContainText("All enemies' damage");
  await app.button('Find values').click();
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'unmet', SLOW);
  await expect(page.locator('.blocking-bounds li').first()).toHaveText(
    /^Novice › .* \(≥ 10%\) is in the way\. It can be met, but .* miss Average › .* \(50–70%\)\.$/,
  );
  await expect(page.locator('.tuner .effects .goal-status')).toHaveText(['✓ Met', '✕ Missed']);

  await app.openFile(app.write('other.ballast.json', JSON.stringify(spawnWith({ goals: [HALF_SURVIVE] }))));
  await expect(app.notice).toContainText('Opened other.ballast.json');
  await app.goTo('Tune');
  await expect(page.locator('.tuner')).toHaveAttribute('data-verdict', 'idle');
  await expect(page.locator('.tweaks')).toHaveCount(0);
  await showTune(app, 'Sweep');
  await expect(across).toContainText('Heavy Battleship › Damage', SLOW);
});
