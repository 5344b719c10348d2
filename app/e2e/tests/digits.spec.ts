// The digits that a grid shows.

import { Grid } from '../support/grid.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

test('a long number is shown short, and is edited and copied whole', async ({ app, page }) => {
  await app.visitWith(sample(({ enemies }) => (enemies[0].hp = 126.168224299065)));
  const cell = (await Grid.open(app, 'Enemies')).cell(0, 'HP');
  await expect(cell).toHaveText('126.168');

  await cell.click();
  await page.keyboard.press('ControlOrMeta+C');
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe('126.168224299065');

  await page.keyboard.press('F2');
  await expect(page.locator('.typist')).toHaveValue('126.168224299065');
  await page.keyboard.press('Enter');
  expect((await app.spawn()).enemies[0].hp).toBe(126.168224299065);
});
