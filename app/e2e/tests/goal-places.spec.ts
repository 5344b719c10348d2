// Goals for the figures that are about a combination, each set where it is shown.

import type { Locator } from '@playwright/test';

import { visitSheets } from '../support/affixes.ts';
import type { App } from '../support/app.ts';
import { checkCommand } from '../support/command.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

async function atLeast(app: App, bound: string): Promise<void> {
  await app.enter(app.field('At least', app.dialog), bound);
  await expect(app.dialog).toBeHidden();
}

async function pointAt(app: App, figure: Locator, bound: string): Promise<void> {
  await figure.hover();
  await app.page.locator('.goal-offer').click();
  await atLeast(app, bound);
}

async function judged(app: App): Promise<unknown[]> {
  return checkCommand((await app.save()).path).goals.map(({ metric, status }) => [metric, status]);
}

test('a job, an encounter, a career and a lab fight get goals', async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.won('knight');
  await pointAt(app, page.locator('tr.job td').first(), '50');
  await pointAt(app, page.locator('[data-figure$="encounters.1.boss.ogre.lost"]'), '50');

  await runs.show('Career');
  await page.locator('[data-metric=every-unlock]').press('Alt+g');
  await atLeast(app, '90');

  await runs.show('Fight lab');
  await app.button('Set a goal', page.locator('[data-metric=fights-won]')).click();
  await atLeast(app, '90');
  await expect(page.locator('[data-metric=fights-won] .goal-button')).toHaveText('✓ ≥ 90%');

  expect(await judged(app)).toEqual([
    ['runs.knight.greedy.jobs.paladin.won', 'met'],
    ['runs.knight.greedy.encounters.1.boss.ogre.lost', 'missed'],
    ['runs.knight.greedy.career.25.every_unlock', 'met'],
    ['runs.lab.greedy.60.1.0.enemies.slime.1.cards.jab.3.cards.guard.2.won', 'met'],
  ]);

  await app.goTo('Overview');
  await page.locator('.goal-line', { hasText: 'every unlock' }).click();
  await expect(page.locator('main')).toHaveAttribute('data-view', 'career');
});

test('the strongest build and the odds of an item get goals', async ({ app, page }) => {
  await visitSheets(app);
  await app.button('Set a goal', page.locator('[data-metric=strongest]')).click();
  await atLeast(app, '3');
  await expect(page.locator('[data-metric=strongest] .goal-button')).toContainText('✕');

  await app.button('Rolls', page.locator('.page-head')).click();
  await app.list('Grade').selectOption('Magic');
  await page.getByRole('checkbox', { name: 'Slayer' }).check();
  await pointAt(app, page.locator('.odds .result dd'), '1');

  // The sample's own goals come first.
  expect((await judged(app)).slice(-2)).toEqual([
    ['affixes.strongest.dps', 'missed'],
    ['affixes.odds.Magic.weapon.0.slayer.chance', 'met'],
  ]);
});

test('runs with nobody to fight show no win rates, and lead to the enemies', async ({ app, page }) => {
  await RunsPage.visit(app, { ...smallGame(), enemies: [] });
  await expect(page.locator('.headline, .win-rates')).toHaveCount(0);
  await app.button('Enemies', page.locator('.runs > .question')).click();
  await expect(app.button('Enemies', page.locator('.shelves'))).toHaveAttribute('aria-pressed', 'true');
});
