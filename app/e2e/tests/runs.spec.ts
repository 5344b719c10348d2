// The figures of roguelite runs, and the editors behind them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { runsCommand } from '../support/command.ts';
import { DECK_DATA, SAMPLE } from '../support/environment.ts';
import { Grid } from '../support/grid.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';
import { testTour } from '../support/tour.ts';

test('each bot gives the same figures as the command', async ({ app, page }) => {
  const runs = await RunsPage.visit(app);
  await runs.setting('Seed', '7');
  await page.locator('[data-class=thief]').click();
  for (const bot of ['random', 'greedy', 'search']) {
    await app.list('Bot').selectOption(bot);
    const native = runsCommand(SAMPLE, { class: 'thief', runs: 100, seed: 7, bot });
    expect(await runs.won('thief')).toBe(native.won.mean);
    for (const metric of ['nodes', 'turns', 'hp_lost', 'souls']) {
      const shown = page.locator(`.journey [data-metric=${metric}] data`);
      await expect(shown).toHaveAttribute('value', String(native[metric].mean));
    }
  }
});

test('the act multiplier moves the win rate, and undo brings it back', async ({ app }) => {
  const runs = await RunsPage.visit(app);
  const before = await runs.won('warrior');
  await app.enter(app.field('Multiplier per act'), '0.1');
  await expect.poll(() => runs.won('warrior')).toBeGreaterThan(before + 0.3);
  await app.undo();
  await expect.poll(() => runs.won('warrior')).toBe(before);
});

test('maps follow their weights, and enemies their act', async ({ app, page }) => {
  const game = smallGame();
  game.maps = {};
  game.enemies[0].max_hp = 45;
  const runs = await RunsPage.visit(app, game);
  await runs.show('Maps');
  await expect(page.getByRole('row', { name: 'Normal HP' }).locator('td')).toHaveText(['45', '65', '85', '105', '126']);

  const nodes = () => page.locator('.map-node').evaluateAll((all) => all.map((node) => node.ariaLabel));
  const first = await nodes();
  await app.button("Next run's map").click();
  await expect.poll(nodes).not.toEqual(first);

  const shops = page.locator('.node-shares[aria-busy=false] [data-room=shop] data').first();
  await expect(shops).not.toHaveAttribute('value', '0');
  const weights = await Grid.within(page.locator('.sheet'), 'Node weights');
  await weights.select(weights.cell(0, 'Shop'), weights.cell(2, 'Shop'));
  await weights.type('0');
  await expect(shops).toHaveAttribute('value', '0');
  await expect(page.locator('.map-node[data-room=shop]')).toHaveCount(0);

  await weights.select(weights.cell(0, 'Combat'), weights.cell(0, 'Treasure'));
  await weights.type('0');
  await expect(app.finding('weights_all_zero')).toBeVisible();
});

test("a card's text follows its effects, and the fight lab follows both sides", async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Content');
  await app.button('Jab').click();
  await app.enter(app.field('Damage', app.selected), '5');
  await app.enter(app.field('Hits', app.selected), '2');
  await expect(app.button('Jab').locator('.face-text')).toHaveText(/^Deal 5.*2.* damage\.$/);

  // Two Jabs kill 20 HP before the enemy acts.
  await runs.show('Fight lab');
  const mean = (metric: string) => page.locator(`.lab-results[aria-busy=false] [data-metric=${metric}] data`);
  await expect(mean('fight-turns')).toHaveAttribute('value', '1');
  await expect(mean('fight-hp-lost')).toHaveAttribute('value', '0');

  // One Jab a turn needs a second turn, and with no Guard the one attack costs 7.
  for (const card of ['Jab', 'Jab', 'Guard', 'Guard']) await app.button(`One fewer: ${card}`).click();
  await expect(mean('fight-turns')).toHaveAttribute('value', '2');
  await expect(mean('fight-hp-lost')).toHaveAttribute('value', '7');

  await app.button('Slime', page.locator('.lineup')).click();
  await app.enter(app.field('Amount', app.selected), '11');
  await expect(mean('fight-hp-lost')).toHaveAttribute('value', '11');
});

test('a strong card has a worth', async ({ app, page }) => {
  const game = smallGame();
  game.classes[0].hp = 1;
  game.enemies[0].intents[0].value = 20;
  const runs = await RunsPage.visit(app, game);
  // The starter deck deals 18 of 20 HP and blocks 10 of 20, so it never wins the first fight.
  expect(await runs.won('knight')).toBe(0);
  await app.button('Measure').click();
  const worth = page.locator('.worths[aria-busy=false]').getByRole('row', { name: 'Smite' }).locator('data');
  expect(Number(await worth.getAttribute('value'))).toBeGreaterThan(0.5);
});

test("a career follows the soul shop's prices", async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Career');
  // Every run is won, and gives one soul: only the second boss is met with a job.
  const milestone = page.locator('.career[aria-busy=false] [data-metric=every-unlock] data');
  await expect(milestone).toHaveText('after run 1');
  const shop = await Grid.within(page.locator('.sheet'), 'Soul shop');
  await shop.cell(0, 'Price in souls').click();
  await shop.type('4');
  await expect(milestone).toHaveText('after run 4');
});

test('bad input is a named problem or a stall', async ({ app, page }) => {
  const game = smallGame();
  game.enemies.pop();
  game.cards.push({ id: 'spin', name: 'Spin', kind: 'Skill', cost: 0, draw: 1 });
  game.classes[0].deck = ['spin', 'lost'].map((card) => ({ card, count: 8 }));
  game.enemies[0].intents[0].value = 0;
  await RunsPage.visit(app, game);

  for (const code of ['unknown_card', 'act_without_boss', 'endless_loop'])
    await expect(app.finding(code)).toBeAttached();
  await expect(page.locator('.stalls')).toContainText('100 of 100 runs stalled');
});

test('data files come in, and go out with only the change', async ({ app }) => {
  await RunsPage.visit(app);
  await app.drop(DECK_DATA);
  await app.confirmImport();
  await expect(app.button('이어치기')).toContainText('partly modelled', { ignoreCase: true });
  await app.button('베기').click();
  await app.enter(app.field('Damage', app.selected), '7');

  const { texts } = await app.exportAll('deck');
  const source = (name: string) => readFileSync(join(DECK_DATA, name), 'utf8');
  expect(texts['cards.json']).toBe(source('cards.json').replace('"damage": 6', '"damage": 7'));
  for (const name of ['enemies.json', 'relics.json']) expect(texts[name]).toBe(source(name));
});

test('cards come from a table', async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Content', 'Card table');
  const rows = ['id,name,class,cost,damage,block', 'jab,Jab,,1,9,0', 'guard,Guard,,1,0,5', 'ram,Ram,knight,2,8,8'];
  await app.drop(app.write('cards.csv', rows.join('\n')));
  await app.confirmImport();
  await runs.show('Content', 'Card table');
  const cards = await Grid.within(page.locator('.sheet'), 'Cards');
  await expect(cards.of('Ram', 'Text')).toHaveText('Deal 8 damage. Gain 8 block.');
  await expect(cards.of('Jab', 'Text')).toHaveText('Deal 9 damage.');
});

testTour(
  'the page is',
  (app) => RunsPage.visit(app),
  async (app, check) => {
    const { page } = app;
    const inspect = async () => {
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
      await check('main, .inspector');
    };
    for (const view of await page.locator('.page-head [role=group] .toggle').all()) {
      await view.click();
      await inspect();
      for (const shelf of await page.locator('.shelves .toggle, .door').all()) {
        await shelf.click();
        const first = page.locator('[role=gridcell], .card-button').first();
        if (await first.isVisible()) await first.click();
        await inspect();
      }
    }
    for (const next of ['.door', '.choice-card .primary', 'button.map-node', '.fight-bar .primary']) {
      await page.locator(next).first().click();
      await inspect();
    }
  },
);
