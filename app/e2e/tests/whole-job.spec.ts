import { exportCommand, spawnCommand } from '../support/command.ts';
import { ROSTER } from '../support/environment.ts';
import type { Project } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

test('a roster is dropped, tuned by dragging, and exported', async ({ app, page }) => {
  await app.visit({ workers: 2, runs: 1000 });
  await app.drop(ROSTER);
  await expect(app.dialog.getByRole('row', { name: /Ion Lancer/ })).toContainText('Fast, but fragile for its cost');
  await app.confirmImport();
  await expect(app.notice).toContainText('Imported 9 rows of roster.csv (Spawn roster)');

  const imported = await app.spawn();
  expect(imported.enemies).toHaveLength(9);
  const lancer = { name: 'Ion Lancer', cost: 24, points: 24, weight: 0.8, from: 210, to: 480, hp: 160, damage: 2 };
  expect(imported.enemies[3]).toMatchObject(lancer);
  const inBand = await app.figure('in_band');
  const log = page.getByRole('table', { name: 'Decisions, latest first' });
  const decisions = await log.textContent();

  await test.step('the replay and the figures follow while the button is down', async () => {
    const { x, y } = await app.grab(app.slider('Target presence, key 3'));
    await page.mouse.move(x, y + 20, { steps: 5 });
    await expect(log).not.toHaveText(decisions ?? '');
    await expect.poll(() => app.figure('in_band')).not.toBe(inBand);
    await page.mouse.up();
  });

  const saved = await app.save();
  const tuned = (JSON.parse(saved.text) as Project).spawn;
  const key = tuned.director.target.keys[2];
  expect(key.x).toBe(480);
  expect(key.y).toBeLessThan(400);
  expect(Number.isInteger(key.y), 'a dragged value is rounded to its step').toBe(true);
  expect(await app.figure('in_band')).toBe(spawnCommand(saved.path).in_band.mean);

  await test.step('the drag is one undo step', async () => {
    await page.keyboard.press('ControlOrMeta+Z');
    expect(await app.spawn()).toEqual(imported);
    await page.keyboard.press('ControlOrMeta+Shift+Z');
    expect(await app.spawn()).toEqual(tuned);
  });

  const { name, text } = await app.export();
  expect(text).toBe(exportCommand(saved.path, app.scratch('out'), name));
  expect((JSON.parse(text) as Project).spawn.director.target.keys[2]).toMatchObject({ x: 480, y: key.y });
});

test('Escape takes a drag back, and leaves nothing to undo', async ({ app, page }) => {
  await app.visit();
  const before = await app.project();
  const key = app.slider('Target presence, key 3');

  const { x, y } = await app.grab(key);
  await page.mouse.move(x + 30, y - 30, { steps: 3 });
  await expect(key).not.toHaveAttribute('aria-valuenow', '400');
  await page.keyboard.press('Escape');
  await page.mouse.move(x + 40, y - 40);
  await page.mouse.up();

  expect(await app.project()).toEqual(before);
  await expect(app.button('Undo')).toBeDisabled();
});

test('one edit changes one line of the export, besides baked samples', async ({ app, page }) => {
  const changedLines = async (edit: () => Promise<void>) => {
    const before = (await app.export()).text.split('\n');
    await edit();
    const after = (await app.export()).text.split('\n');
    expect(after).toHaveLength(before.length);
    return after.filter((line, index) => line !== before[index]).map((line) => line.trim());
  };
  await app.visit();

  // In floating point, 35 × 0.01 is 0.35000000000000003.
  expect(await changedLines(() => app.enter(app.field('Skip chance'), '35'))).toEqual(['"skip": 0.35,']);

  const lines = await changedLines(async () => {
    await app.slider('Target presence, key 2').focus();
    await page.keyboard.press('ArrowUp');
  });
  expect(lines).toEqual([expect.stringMatching(/^\{"x": 240, "y": 151,/), expect.stringMatching(/^"samples": /)]);
});
