// The figures of runs follow the ascension, and those that do not apply are not given.

import { Grid } from '../support/grid.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

test("a career and the lab's HP follow the ascension", async ({ app, page }) => {
  const game = smallGame();
  game.classes[0].hp = 21;
  game.enemies[0].intents[0].value = 11;
  game.enemies[1].intents[0].value = 0;
  const runs = await RunsPage.visit(app, game);
  await runs.show('Career');
  const victory = page.locator('.career[aria-busy=false] [data-metric=first-victory]');
  await expect(victory).toHaveText('First victory in run 1');

  // The knight is left with 1 HP, and no hand blocks all of the first blow.
  await app.list('Ascension').selectOption('10');
  await expect(victory).toHaveText('First victory not by run 25');
  await expect(victory).toHaveAttribute('data-figure', 'runs.knight.greedy.ascension.10.career.25.first_victory');

  await runs.show('Fight lab');
  const hp = app.field('HP', page.locator('.lineup'));
  await expect(hp).toHaveValue('1');
  await expect(page.locator('.lab-results[aria-busy=false] [data-metric=fights-won] data')).toHaveText('0%');
  await app.button('One more: Guard').click();
  await app.list('Ascension').selectOption('3');
  await expect(hp).toHaveValue('11');
  await app.enter(hp, '50');
  await expect(hp).toHaveValue('50');
  await app.list('Ascension').selectOption('0');
  await expect(hp).toHaveValue('60');
});

test('a design with an act that has no boss shows no win rate', async ({ app, page }) => {
  const game = smallGame();
  const runs = await RunsPage.visit(app, { ...game, enemies: [game.enemies[0], { ...game.enemies[1], last_act: 1 }] });
  await expect(page.locator('.runs > .question:visible')).toContainText('until every act has a boss. Acts with none: 2.');
  await expect(page.locator('.headline[aria-busy=false] .figure')).toHaveText('n/a');
  await app.button('Measure').click();
  await expect(page.locator('.worths[aria-busy=false] data')).toHaveText([/ nodes$/]);
  await expect(page.locator('.win-rates[aria-busy=false] td')).toHaveText(Array<string>(22).fill('n/a'));

  await runs.show('Career');
  await expect(page.locator('.career[aria-busy=false]')).toContainText('Souls earned');
  await expect(page.locator('.career')).not.toContainText(/First victory|Win rate/);

  await runs.show('Playtest');
  await app.button('Start as Knight').click();
  await app.button('Hand over to Greedy bot').click();
  await expect(runs.fact('step')).not.toHaveText('0 / 0');
  await app.slider('Moves of the run').press('End');
  await expect(page.locator('.offer')).toContainText('The run is over');
  await app.button('Back to the lobby').click();
  await expect(app.button('Start run')).toContainText('Runs: 1 · victories: 0');
});

test('free unlocks come at once, and with no unlock there is nothing to wait for', async ({ app, page }) => {
  const game = smallGame();
  game.unlocks[0].price = 0;
  const runs = await RunsPage.visit(app, game);
  await runs.show('Career');
  const facts = page.locator('.career[aria-busy=false] [data-metric]');
  await expect(facts).toHaveText(['First victory in run 1', 'Every unlock at once']);

  const shop = await Grid.within(page.locator('.sheet'), 'Soul shop');
  await shop.cell(0, 'Price in souls').click();
  await app.button('Remove', shop.panel).click();
  await expect(facts).toHaveText(['First victory in run 1']);
});
