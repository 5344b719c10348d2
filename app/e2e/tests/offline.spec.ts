// The site without its host, and a new release of it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { App } from '../support/app.ts';
import { ROSTER, SITE } from '../support/environment.ts';
import type { Site } from '../support/server.ts';
import { expect, test } from '../support/test.ts';

test.use({ hasServiceWorker: true });

/** Waits until so many releases are kept whole, and then leaves the browser nothing else to draw on. */
async function kept(app: App, releases: number): Promise<void> {
  const count = async () => {
    const pages = (await caches.keys()).map((cacheName) => caches.match('project.ballast.json', { cacheName }));
    return (await Promise.all(pages)).filter((page) => page !== undefined).length;
  };
  await expect.poll(() => app.page.evaluate(count), { timeout: 60_000 }).toBe(releases);
  await (await app.page.context().newCDPSession(app.page)).send('Network.clearBrowserCache');
}

const isNext = (app: App) => app.page.workers()[0].url().includes('-next');

/** Replaces the site by one whose hashed files all have other names. */
function release(site: Site): void {
  const names = readdirSync(SITE).filter((name) => name.includes('.'));
  const renamed = (text: string) => text.replace(/-[0-9a-f]{12,16}(?=(_bg|_loader)?\.(js|wasm|css|svg))/g, '$&-next');
  for (const name of names) {
    const content = readFileSync(join(SITE, name));
    site.replaced.set(name, null);
    site.replaced.set(renamed(name), name.endsWith('.wasm') ? content : renamed(content.toString()));
  }
}

test("every file but those that are always asked for anew has its content's hash in its name", () => {
  const plain = readdirSync(SITE).filter((name) => !/-[0-9a-f]{12,16}[._]/.test(name));
  expect(plain.sort()).toEqual(['index.html', 'project.ballast.json', 'samples', 'service-worker.js']);
});

test('once visited, the site simulates, imports and saves without its host', async ({ app, page, site }) => {
  await app.visit();
  const figure = await app.figure('in_band');
  await kept(app, 1);

  site.isDown = true;
  await page.goto('about:blank');
  await app.visit();
  expect(await app.figure('in_band')).toBe(figure);
  await app.drop(ROSTER);
  await app.confirmImport();
  await app.saved();
  await page.reload();
  await app.settled();
  expect((await app.spawn()).enemies).toHaveLength(9);
});

test('a new release is picked up whole, while an open tab keeps its own files', async ({ app, page, site }) => {
  await app.visit();
  const figure = await app.figure('in_band');
  await kept(app, 1);
  release(site);

  const other = await app.newTab();
  await other.visit();
  expect([await other.figure('in_band'), isNext(other)]).toEqual([figure, true]);
  await kept(other, 2);
  await other.page.close();

  // The table worker has not run yet, and the host now has another's.
  await app.drop(ROSTER);
  await expect(app.button('Import', app.dialog)).toBeEnabled();

  site.isDown = true;
  await page.goto('about:blank');
  await app.visit();
  expect([await app.figure('in_band'), isNext(app)]).toEqual([figure, true]);
});

test('a reload mends a visit in the midst of an upload', async ({ app, page, site, complaints }) => {
  const [missing] = readdirSync(SITE).filter((name) => /^study_worker.*wasm$/.test(name));
  site.replaced.set(missing, null);
  site.sent.length = 0;
  await app.visit();
  await expect(page.getByText('The background workers failed')).toBeVisible();
  // The service worker asks for the page once it has tried the other files.
  await expect.poll(() => site.sent.filter(({ path }) => path.endsWith('index.html'))).toHaveLength(2);

  site.replaced.clear();
  await page.reload();
  expect(await app.figure('in_band')).toBeGreaterThan(0);
  await kept(app, 1);
  expect(complaints.splice(0).filter((complaint) => !complaint.includes('404'))).toEqual([]);
});

test('only the last two of the other sites on a host stay kept', async ({ app, page }) => {
  await page.addInitScript(async () => {
    for (const upload of [1, 2, 3, 4]) await caches.open(`ballast ${location.origin}/${upload}/ files`);
    await caches.open('another program');
  });
  await app.visit();
  const others = async () => (await caches.keys()).filter((name) => name.length < 99).map((name) => name.slice(-8));
  await expect.poll(() => page.evaluate(others), { timeout: 60_000 }).toEqual(['3/ files', '4/ files', ' program']);
});
