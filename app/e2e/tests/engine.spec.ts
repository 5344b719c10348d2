// The way to the engine, and back.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { exportCommand } from '../support/command.ts';
import { PLAYTEST_LOGS, SAMPLE } from '../support/environment.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name !== '.ballast-written' && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

test("the zip holds the command's files, and a system has a preview of its own", async ({ app }) => {
  await app.visit();
  await app.button('Export').click();
  const { path } = await app.download(() => app.button('Download as a zip').click());
  execFileSync('unzip', ['-q', path, '-d', app.scratch('page')]);
  exportCommand(SAMPLE, app.scratch('command'), 'Tuned.cs');
  expect(filesIn(app.scratch('page'))).toEqual(filesIn(app.scratch('command')));

  const preview = app.dialog.getByRole('region', { name: 'Preview' });
  await app.button('Affixes', app.dialog).click();
  await expect(preview).toContainText('"has_affixes": true');
  await expect(preview).not.toContainText('"director"');
  await app.dialog.getByRole('button', { name: /^SpawnDirector\.cs/ }).click();
  await expect(preview).toContainText('class SpawnDirector');
});

test('the ticked files go into a folder, which is remembered', async ({ app, page }) => {
  // No test can work the system's picker, so it gives a folder of the browser's own.
  await page.addInitScript(`window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('Assets', { create: true })`);
  const read = (path: string) =>
    page.evaluate(async (path) => {
      const parts = path.split('/');
      let folder = await navigator.storage.getDirectory();
      for (const part of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(part);
      const file = await folder.getFileHandle(parts[parts.length - 1]).catch(() => null);
      return (await file?.getFile())?.text();
    }, path);

  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  await app.button('Export').click();
  await app.dialog.getByRole('checkbox', { name: 'Include Tuned.cs' }).uncheck();
  await app.button("Choose the game's folder…").click();
  await app.button('Write into Assets').click();
  await expect(app.dialog).toContainText('Files written into Assets');
  expect(await read('Assets/starfall.tuned.json')).toContain('"initial_budget": 61');
  expect(await read('Assets/deck/enemies.json')).toContain('"intents"');

  await page.reload();
  await app.enter(app.field('Initial budget'), '62');
  await app.button('Export').click();
  await app.button('Write into Assets').click();
  await expect(app.dialog).toContainText('Files written into Assets');
  expect(await read('Assets/starfall.tuned.json')).toContain('"initial_budget": 62');
  expect(await read('Assets/Tuned.cs')).toBeUndefined();
});

test('an export comes in again, as one undo step', async ({ app }) => {
  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  const [before, exported] = [await app.project(), await app.export()];
  await app.enter(app.field('Initial budget'), '62');

  await app.drop(exported.path);
  await expect(app.notice).toContainText('Spawn, Affixes, Runs, Curves');
  expect(await app.project()).toEqual(before);
  await app.undo();
  await expect(app.field('Initial budget')).toHaveValue('62');

  await app.drop(app.write('edited.json', exported.text.replace('"initial_budget": 61', '"initial_budget": "many"')));
  await expect(app.notice).toContainText(/Initial budget.*must be a number/);
});

test('playtest logs are drawn, and the player is fitted to them', async ({ app, page }) => {
  // The logs are of the sample's average player with 0.7 times the DPS.
  const logs = readdirSync(PLAYTEST_LOGS).map((name) => join(PLAYTEST_LOGS, name));
  await app.visit();
  await app.drop(...logs);
  await expect(page.locator('.log-files tbody tr')).toHaveCount(logs.length);
  await expect(page.locator('.legend [data-line=logs] dd')).toHaveText(/\d/);
  const fitted = page.locator('.player-fit[aria-busy=false] data');
  const scale = Number(await fitted.getAttribute('value', { timeout: 60_000 }));
  expect(Math.abs(scale / 0.7 - 1)).toBeLessThan(0.1);

  await app.button('Give “Average” this DPS').click();
  const dps = (await app.spawn()).players[1].dps.keys[0].y;
  expect(dps).toBeCloseTo(sample().spawn.players[1].dps.keys[0].y * scale, 6);

  await app.pick(app.write('broken.csv', 'time;presence\n0;0\n1;lots\n'), () => app.button('Load logs…').click());
  await expect(app.notice).toContainText('broken.csv was not loaded. Row 3: “lots” is not a number.');
  await expect(page.locator('.log-files tbody tr')).toHaveCount(logs.length);
});
