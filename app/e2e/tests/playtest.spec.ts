// Playing by hand, and replaying a simulated run.

import { boxOf } from '../support/app.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

test('two tabs share one playtest', async ({ app }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Playtest');
  await expect(app.page.locator('.save-state')).toHaveText('Saved');
  const other = await app.newTab();
  const second = await RunsPage.visit(other);
  await second.show('Playtest');
  await expect(other.button('Start as Knight')).toBeVisible();

  await app.button('Start as Knight').click();
  await second.enterNode();
  await runs.card('Jab').click();
  await expect(other.page.locator('.fighter.foe .hp-bar')).toHaveText('14 / 20');
});

test('a run is played by hand, its soul buys an unlock, and both survive a reload', async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Playtest');
  await app.button('Start as Knight').click();
  await runs.enterNode();

  const enemy = page.locator('.fighter.foe');
  await expect(enemy.locator('.intention')).toHaveText('Attack 7');
  for (const card of ['Jab', 'Jab', 'Guard']) await runs.card(card).click();
  await expect(enemy.locator('.hp-bar')).toHaveText('8 / 20');
  await expect(runs.card('Jab')).toHaveAttribute('aria-disabled', 'true');
  await page.keyboard.press('e');
  await expect(runs.fact('hp')).toHaveText('HP 58 / 60');

  await page.reload();
  await expect(runs.fact('hp')).toHaveText('HP 58 / 60');
  await expect(enemy.locator('.hp-bar')).toHaveText('8 / 20');
  await runs.winFight();
  await expect(runs.fact('money')).toContainText('15');
  await app.button('Take none').click();

  await runs.enterNode();
  await runs.winFight();
  await app.button('Take none').click();
  await app.button('Become Paladin').click();
  await runs.enterNode();
  await expect(enemy.locator('.hp-bar')).toHaveText('29 / 29');
  await runs.winFight();
  await app.button('Take none').click();
  await runs.enterNode();
  await runs.winFight();
  await expect(page.locator('.offer')).toContainText('Victory');
  await app.button('Back to the lobby').click();

  await app.button('Soul shop').click();
  await app.button('Buy for 1 soul').click();
  await expect(app.button('Owned')).toBeVisible();
  await page.reload();
  await expect(app.button('Owned')).toBeVisible();
  await page.locator('.door').first().click();
  await expect(page.locator('.outfit')).toContainText('70 HP');
  await expect(app.button('Soul shop')).toContainText('0 souls');
  await expect(app.list('Ascension of this run').locator('option')).toHaveCount(2);
});

test('ten cards fan out within the stage, and the keys play one at a target', async ({ app, page }) => {
  const game = { ...smallGame(), fights: { draw: 12 } };
  game.classes[0].deck = [{ card: 'jab', count: 14 }];
  game.maps = { ...game.maps, least_normals: 2, most_normals: 2 };
  const runs = await RunsPage.visit(app, game);
  await runs.show('Playtest');
  await app.button('Start as Knight').click();
  await runs.enterNode();

  const [cards, stage] = [page.locator('.held .card-button'), await boxOf(page.locator('.run-stage'))];
  await expect(cards).toHaveCount(10);
  await expect(runs.fact('pile-discard')).toContainText('2');
  const [first, last] = [await boxOf(cards.first()), await boxOf(cards.last())];
  expect(first.x).toBeGreaterThan(stage.x);
  expect(last.x + last.width).toBeLessThan(stage.x + stage.width);

  await cards.last().hover();
  await expect(page.locator('.tooltip')).toContainText('Deal 6 damage.');
  expect((await boxOf(cards.last())).height).toBeGreaterThan(last.height * 1.1);

  await page.keyboard.press('1');
  await expect(page.locator('.fight-bar')).toContainText('Choose a target');
  await page.keyboard.press('2');
  await expect(page.locator('.foe .hp-bar')).toHaveText(['20 / 20', '14 / 20']);

  // The keys outlive the enemy that had the focus.
  await page.keyboard.press('e');
  for (const left of [8, 2, 0]) {
    await cards.first().click({ position: { x: 20, y: 40 } });
    await page.locator('.foe').last().click();
    await expect(page.locator('.foe .hp-bar').last()).toHaveText(`${left} / 20`);
  }
  await expect(page.locator('.scene')).toBeFocused();
  await page.keyboard.press('e');
  await expect(page.locator('.hero')).toContainText('Turn 3');

  await app.button('Give up').click();
  await app.button('Take it back').click();
  await expect(page.locator('.hero')).toContainText('Turn 3');
});

test('a simulated defeat is replayed step by step, and taken over', async ({ app, page }) => {
  const game = smallGame();
  game.enemies[1] = { ...game.enemies[1], max_hp: 500, intents: [{ kind: 'Attack', value: 99 }] };
  const runs = await RunsPage.visit(app, game);
  expect(await runs.won('knight')).toBe(0);
  await page
    .locator('.encounters')
    .getByRole('row', { name: 'Ogre' })
    .getByRole('button', { name: /^Replay/ })
    .click();

  const enemy = page.locator('.foe .hp-bar');
  await expect(enemy).toHaveText('500 / 500');
  await app.button('Next node').click();
  await expect(page.locator('.offer')).toContainText('Beaten by Ogre.');
  await app.button('Previous node').click();
  await app.button('One move forward').click();
  await expect(runs.fact('energy')).toHaveText('Energy 2 / 3');
  await app.button('One move back').click();

  await runs.card('Jab').click();
  await expect(enemy).toHaveText('494 / 500');
  await expect(app.button('One move forward')).toBeDisabled();
  await app.button('Hand over to Greedy bot').click();
  await expect(page.locator('.offer')).toContainText('Defeat');

  await app.field('A note for the board').fill('<b>Too hard</b>');
  await page.keyboard.press('Enter');
  await app.button('Back to the lobby').click();
  await app.button('Board').click();
  await expect(page.locator('.board li')).toHaveText(/^<b>Too hard<\/b>\s*Knight · Act 1 boss/);
});
