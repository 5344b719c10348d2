// Writing into the game's folder replaces only what Ballast has seen.

import type { Page } from '@playwright/test';

import type { App } from '../support/app.ts';
import { expect, test } from '../support/test.ts';

/** Gives a file of the folder, after writing `text` into it if there is one. */
function file(page: Page, name: string, text?: string): Promise<string> {
  return page.evaluate(
    async ({ name, text }) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('Assets');
      const handle = await folder.getFileHandle(name);
      if (text !== undefined) {
        const stream = await handle.createWritable();
        await stream.write(text);
        await stream.close();
      }
      return (await handle.getFile()).text();
    },
    { name, text },
  );
}

/** Exports the sample, adds an item there by hand, and writes again. It gives the edited file. */
async function writeOverAnEdit(app: App): Promise<string> {
  const { page } = app;
  // No test can work the system's picker, so it gives a folder of the browser's own.
  await page.addInitScript(`window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('Assets', { create: true })`);
  await app.visit();
  await app.button('Export').click();
  await app.button("Choose the game's folder…").click();
  await app.button('Write into Assets').click();
  await expect(app.dialog).toContainText('Files written into Assets');
  await page.keyboard.press('Escape');

  const data = JSON.parse(await file(page, 'items.json')) as { items: object[] };
  data.items.push({ ...data.items[0], id: 'by_hand' });
  const edited = await file(page, 'items.json', JSON.stringify(data));
  await app.enter(app.field('Initial budget'), '61');
  await app.button('Export').click();
  await app.button('Write into Assets').click();
  await expect(app.dialog.getByRole('alert')).toContainText('Nothing was written. items.json');
  return edited;
}

test('a file that was edited in the folder stays until it is given up', async ({ app, page }) => {
  const edited = await writeOverAnEdit(app);
  expect(await file(page, 'starfall.tuned.json')).not.toContain('"initial_budget": 61');

  await app.button('Write only the others').click();
  await expect(app.dialog).toContainText('Files written into Assets');
  expect(await file(page, 'starfall.tuned.json')).toContain('"initial_budget": 61');
  expect(await file(page, 'items.json')).toBe(edited);

  await app.button('Write into Assets').click();
  await app.button('Replace it').click();
  await expect(app.dialog).toContainText('Files written into Assets');
  expect(await file(page, 'items.json')).not.toContain('by_hand');
});
