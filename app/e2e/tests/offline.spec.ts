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

function buildOf(app: App): string | null {
  return new URL(app.page.workers()[0].url()).searchParams.get('build');
}

/** Replaces the site by one with another build id, whose hashed files all have other names. */
function release(site: Site, build: string, next: string): void {
  const names = readdirSync(SITE).filter((name) => name.includes('.'));
  const renamed = (text: string) => text.replace(/-[0-9a-f]{12,16}(?=(_bg)?\.(js|wasm|css|svg))/g, '$&-next');
  for (const name of names) {
    const text = readFileSync(join(SITE, name), 'latin1');
    site.replaced.set(name, null);
    site.replaced.set(
      renamed(name),
      Buffer.from(name.endsWith('.wasm') ? text.replaceAll(build, next) : renamed(text), 'latin1'),
    );
  }
}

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
  const next = '0123456789abcdef';
  release(site, buildOf(app) ?? '', next);

  const other = await app.newTab();
  await other.visit();
  expect([await other.figure('in_band'), buildOf(other)]).toEqual([figure, next]);
  await kept(other, 2);
  await other.page.close();

  // The table worker has not run yet, and the host now has another's.
  await app.drop(ROSTER);
  await expect(app.button('Import', app.dialog)).toBeEnabled();

  site.isDown = true;
  await page.goto('about:blank');
  await app.visit();
  expect([await app.figure('in_band'), buildOf(app)]).toEqual([figure, next]);
});
