import { boxOf } from '../support/app.ts';
import { spawnCommand } from '../support/command.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

test.beforeEach(({ app }) => app.visit());

test('a key is added on the curve, nudged, typed and deleted', async ({ app, page }) => {
  const keys = async () => (await app.spawn()).director.target.keys;
  const before = await keys();
  const { xOf, perPixel } = await app.timeScale();
  const chart = await boxOf(page.locator('.presence canvas[role=img]'));

  await page.mouse.dblclick(xOf(120), chart.y + chart.height / 3);
  const added = (await keys())[1];
  expect(Math.abs(added.x - 120)).toBeLessThanOrEqual(perPixel + 0.5);
  expect(added.y, 'adding a key keeps the shape').toBeCloseTo(50 + (added.x / 240) * 100, 3);

  const key = app.slider('Target presence, key 2');
  await expect(key).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.field('Value', page.locator('.key-popup'))).toBeFocused();
  await page.keyboard.type('90');
  await page.keyboard.press('Enter');
  await expect(key).toBeFocused();
  await app.enter(app.field('Time left', app.selected), '12:30');
  expect((await keys())[1]).toMatchObject({ x: 90, y: 90 });

  await key.focus();
  for (const arrow of ['ArrowRight', 'Shift+ArrowUp', 'ArrowDown']) await page.keyboard.press(arrow);
  expect((await keys())[1]).toMatchObject({ x: 91, y: 99 });

  await page.keyboard.press('Delete');
  expect(await keys()).toEqual(before);
});

test('a key cannot be dragged past its neighbour, and a curve scales as a whole', async ({ app }) => {
  const { xOf } = await app.timeScale();
  await app.drag(app.slider('Target presence, key 2'), xOf(600) - xOf(240));
  await app.enter(app.field('Scale or shift all'), '*1.1');

  const { keys } = (await app.spawn()).director.target;
  expect(keys.map(({ y }) => y)).toEqual([55, 165, 440, 880]);
  expect(keys.map(({ x }) => x)).toEqual([0, 479, 480, 840]);
});

test('windows and event markers are dragged along the clock', async ({ app, page }) => {
  const { perPixel } = await app.timeScale();
  const seconds = (pixels: number) => Math.round(pixels * perPixel);

  await app.drag(app.slider('Enemies › Light Fighter › Window closes'), 50);
  await app.drag(page.locator('.lanes .window').nth(1), -40);
  await app.drag(app.slider('Enemies › Heavy Battleship › Window opens'), -400);
  await app.drag(app.slider('Events › Event 2 › Time'), 30);

  const { enemies, events } = await app.spawn();
  expect(enemies.slice(0, 3)).toMatchObject([
    { from: 0, to: 240 + seconds(50) },
    { from: 120 - seconds(40), to: 480 - seconds(40) },
    { from: 0, to: 840 },
  ]);
  expect(events.map(({ at }) => at)).toEqual([240, 540 + seconds(30), 810]);
});

test('income derived from a target out of reach brings presence to it', async ({ app, page }) => {
  await app.visitWith(sample((spawn) => (spawn.director.income.keys = [{ x: 0, y: 3 }])));
  const before = await app.figure('in_band');
  await expect(app.finding('income_too_low').or(app.finding('target_too_high')).first()).toBeVisible();

  await app.button('Derive income from the target').click();
  const { path } = await app.save();
  const after = await app.figure('in_band');
  expect(after).toBe(spawnCommand(path, { runs: 200 }).in_band.mean);
  expect(after).toBeGreaterThan(Math.max(before, 0.5));

  await page.keyboard.press('ControlOrMeta+Z');
  expect((await app.spawn()).director.income.keys).toMatchObject([{ x: 0, y: 3 }]);
});

test('stretching the run moves everything that is timed', async ({ app }) => {
  const before = await app.spawn();
  await app.enter(app.field('Stretch all to'), '7:00');

  const spawn = await app.spawn();
  expect(spawn.duration).toBe(420);
  expect(spawn.enemies[1]).toMatchObject({ from: 60, to: 240 });
  expect(spawn.events.map(({ at }) => at)).toEqual([120, 270, 405]);
  expect(spawn.phases.map(({ from }) => from)).toEqual([0, 120, 240]);
  expect(spawn.director.target.keys.map(({ x }) => x)).toEqual([0, 120, 240, 420]);
  expect(spawn.players[0].dps.keys.map(({ x }) => x)).toEqual([0, 420]);

  await app.undo();
  expect(await app.spawn()).toEqual(before);
});
