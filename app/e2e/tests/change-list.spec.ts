// How the changes since a baseline are told, and taken back.

import { showTune, spawnWith } from '../support/goals.ts';
import { Grid } from '../support/grid.ts';
import { pin } from '../support/library.ts';
import { expect, test } from '../support/test.ts';

test('each side of a change is on its own clock', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  await pin(app, '');
  await app.enter(app.field('Stretch all to'), '10:00');

  await showTune(app, 'Report');
  const events = page.locator('.document tr', { hasText: /^Events/ });
  await expect(events.locator('td:nth-child(2)')).toHaveText(['10:00', '5:00', '0:30']);
  await expect(events.locator('td:nth-child(3)')).toHaveText(['7:08.6', '3:34.3', '0:21.4']);
  await expect(page.locator('.report-chart .tick.x').first()).toBeVisible();
  await expect(page.locator('.document')).not.toContainText(/[-−]\d+:\d\d/);
});

test('a removed event and the one that took its place are told apart', async ({ app, page }) => {
  await app.visitWith(spawnWith({}));
  await pin(app, '');
  const events = await Grid.open(app, 'Events');
  await events.cell(1, 'Count').click();
  await app.button('Remove', events.panel).click();
  await events.cell(1, 'Count').click();
  await events.type('2');

  await showTune(app, 'Baseline');
  await expect(page.locator('.change-table tbody th')).toHaveText([
    'Events › Event 2 of the baseline (Dreadnought, 5:00)',
    'Events › Event 2 (Mothership, 0:30) › Count',
  ]);
});

test('Revert all gives the pinned design, with its free parameters', async ({ app, page }) => {
  await app.visitWith(spawnWith({ free: [{ path: 'spawn.enemies.medium_bomber.hp' }] }));
  const pinned = await app.project();
  await pin(app, '');
  const enemies = await Grid.open(app, 'Enemies');
  for (const [heading, text] of Object.entries({ ID: 'mid', Name: 'Mid', HP: '99', Cost: '9' })) {
    await enemies.cell(1, heading).click();
    await enemies.type(text);
  }

  await showTune(app, 'Baseline');
  await expect(page.locator('#changes-title')).toHaveText('Changes: 4');
  await app.button('Revert all').click();
  await expect(page.locator('#changes-title')).toHaveText('Changes: 0');
  expect(await app.project()).toEqual(pinned);
});

test('Why no longer says that a reverted row was tuned', async ({ app, page }) => {
  await app.visit();
  await pin(app, '');
  await app.goTo('Tune');
  await app.button('Find values').click();
  await app.button('Accept').click({ timeout: 90_000 });
  await showTune(app, 'Report');
  const reasons = page.locator('.document li', { hasText: /^Ion Wraith: / });
  await expect(reasons).toHaveCount(1);

  await showTune(app, 'Baseline');
  const reverts = page.getByRole('button', { name: /^Revert: .*Ion Wraith/ });
  await expect(reverts.first()).toBeVisible();
  for (let left = await reverts.count(); left > 0; left--) {
    await reverts.first().press('Enter');
    await expect(reverts).toHaveCount(left - 1);
  }
  await showTune(app, 'Report');
  await expect(page.locator('.document')).toContainText('No reason has been given.');
});
