// Nothing in a playtest is thrown away for good.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { App } from '../support/app.ts';
import { FORMAT_1 } from '../support/environment.ts';
import { Grid } from '../support/grid.ts';
import { records, type Records } from '../support/library.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

async function playtest(app: App, game = smallGame()): Promise<RunsPage> {
  const runs = await RunsPage.visit(app, game);
  await runs.show('Playtest');
  return runs;
}

async function firstFight(app: App): Promise<RunsPage> {
  const runs = await playtest(app);
  await app.button('Start as Knight').click();
  await runs.enterNode();
  return runs;
}

/** Once a record of the playtest holds `text`. */
async function reloadWith(app: App, text: string): Promise<void> {
  await expect.poll(async () => JSON.stringify(await records(app))).toContain(text);
  await app.page.reload();
}

async function setJab(app: App, damage: string): Promise<void> {
  await app.button('Jab ×3', app.page.locator('.holdings')).click();
  await app.enter(app.field('Damage', app.selected), damage);
}

const earlier = (app: App, name: string) => app.page.locator('.take-back').getByRole('button', { name });

test('Use my edits at the last boss is taken back after a reload', async ({ app }) => {
  const runs = await firstFight(app);
  for (const next of [['Take none'], ['Take none', 'Become Paladin'], ['Take none']]) {
    await runs.winFight();
    for (const name of next) await app.button(name).click();
    await runs.enterNode();
  }
  await expect(runs.fact('place')).toHaveText('Act 2 boss');
  const step = await runs.fact('step').innerText();

  await setJab(app, '20');
  await app.button('Use my edits').click();
  await expect(runs.fact('place')).toHaveText('Act 1, step 1');

  await reloadWith(app, 'redesigned');
  await earlier(app, 'Before you used your edits').click();
  await expect(runs.fact('place')).toHaveText('Act 2 boss');
  await expect(runs.fact('step')).toHaveText(step);
  await expect(earlier(app, 'Before you went back')).toContainText('Act 1, step 1');
});

test('a new player and a removed note are taken back after a reload', async ({ app, page }) => {
  await playtest(app);
  await app.button('Soul shop').click();
  await app.enter(app.field('Souls'), '9');
  await app.button('Buy for 1 soul').click();
  await app.button('Start as a new player').click();
  await app.button('Board').click();
  await expect(app.button('Soul shop')).toContainText('0 souls');
  await app.enter(app.field('A note for the board'), 'Too easy');
  await app.button('Remove', page.locator('.board')).click();

  await reloadWith(app, '[[0,{');
  await earlier(app, 'Before you started as a new player').click();
  await expect(app.button('Soul shop')).toContainText('8 souls');
  await page.locator('.door').first().click();
  await expect(page.locator('.outfit')).toContainText('70 HP');
  await app.button('Board').click();
  await app.button('Bring the note back').click();
  await expect(page.locator('.board li')).toContainText('Too easy');
});

test('a replay that was taken over comes back after it is closed', async ({ app, page }) => {
  const runs = await playtest(app);
  await app.button('Watch').click();
  await runs.enterNode();
  await runs.card('Jab').click();
  await app.button('Close replay').click();

  await reloadWith(app, 'closed');
  await earlier(app, 'Before you closed the replay').click();
  await expect(page.locator('.foe .hp-bar')).toHaveText('14 / 20');
  await expect(page.locator('.run-status')).toContainText('taken over');
});

test('Ctrl+Z in a run takes back the move and names it, and in the inspector the edit', async ({ app, page }) => {
  const runs = await firstFight(app);
  const [enemy, damage] = [page.locator('.foe .hp-bar'), app.field('Damage', app.selected)];
  await setJab(app, '7');
  await runs.card('Jab').click();
  await expect(enemy).toHaveText('14 / 20');

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.notice).toHaveText('Move taken back: play Jab');
  await expect(enemy).toHaveText('20 / 20');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await expect(app.notice).toHaveText('Move made again: play Jab');
  await expect(enemy).toHaveText('14 / 20');

  for (let press = 0; press < 3; press++) await page.keyboard.press('ControlOrMeta+Z');
  await expect(app.notice).toHaveText('There is no move to take back.');
  await expect(damage).toHaveValue('7');

  await damage.click();
  await page.keyboard.press('ControlOrMeta+Z');
  await damage.blur();
  await expect(damage).toHaveValue('6');
});

test('an unlock that takes the place of a bought one is not owned', async ({ app, page }) => {
  const runs = await playtest(app, { ...smallGame(), unlocks: [] });
  const editShop = async (...buttons: string[]) => {
    await runs.show('Career');
    const shop = await Grid.within(page.locator('.sheet'), 'Soul shop');
    for (const name of buttons) {
      if (name === 'Remove') await shop.cell(0, 'Price in souls').click();
      await app.button(name, shop.panel).click();
    }
    await runs.show('Playtest');
    await app.button('Soul shop').click();
  };
  await editShop('Add unlock');
  await app.enter(app.field('Souls'), '9');
  await app.button('Buy for 3 souls').click();

  await editShop('Remove');
  await app.undo();
  await expect(app.button('Owned')).toBeVisible();
  await editShop('Remove', 'Add unlock');
  await app.button('Buy for 3 souls').click();

  // A project that is opened again gives a new row the key of its last, removed one.
  await editShop('Remove');
  await app.saved();
  await page.reload();
  await editShop('Add unlock');
  await expect(app.button('Buy for 3 souls')).toBeEnabled();
});

test('a damaged part of a saved playtest is reported and kept', async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(join(FORMAT_1, 'autosave.json'), 'utf8')) as Records;
  for (const record of Object.values(stored)) {
    if (typeof record.text === 'string') record.text = record.text.replace('"notes":[]', '"notes":[{"txt":"Too slow"}]');
  }
  await app.visit();
  await records(app, stored);
  await page.reload();
  await app.goTo('Runs');
  await app.button('Playtest').click();

  await expect(page.getByRole('alert').filter({ hasText: 'could not be read: a note' })).toBeVisible();
  await app.button('End turn').click();
  await app.button('Got it').click();
  await reloadWith(app, 'seen\\":true');
  await expect(page.locator('.hero')).toContainText('Turn 2');
  await expect(app.button('Got it')).toBeHidden();
  expect((await app.download(() => app.button('Download the damaged parts').click())).text).toContain('Too slow');
});

test('Ctrl+Z after giving up brings the run back, and leaves the design alone', async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Playtest');
  await app.button('Start as Knight').click();
  await runs.enterNode();
  await app.button('Give up').click();
  await app.button('Start as Knight').waitFor();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.locator('.hand')).toBeVisible();
  await expect(app.notice).toBeHidden();
});
