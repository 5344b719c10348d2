// What every test gets: the site, the dashboard, and a watch on the console and the network.

import { test as base, expect, type BrowserContext } from '@playwright/test';

import { App } from './app.ts';
import { serve, type Site } from './server.ts';

export { expect };

interface Fixtures {
  app: App;
  /** A test that expects some takes them out. */
  complaints: string[];
  /** Without the service worker, a test can answer requests itself, and no time goes on keeping the site. */
  hasServiceWorker: boolean;
  /** The dashboard in a clean profile. */
  stranger: App;
}

async function watch(
  context: BrowserContext,
  site: Site,
  complaints: string[],
  hasServiceWorker: boolean,
): Promise<void> {
  const isOwn = (url: string) => [site.url, `blob:${new URL(site.url).origin}/`].some((own) => url.startsWith(own));
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(`${message.type()}: ${message.text()}`);
  });
  context.on('weberror', (error) => complaints.push(`uncaught: ${error.error().message}`));
  context.on('request', (request) => {
    if (!isOwn(request.url())) complaints.push(`request: ${request.url()}`);
  });
  if (!hasServiceWorker) await context.addInitScript('delete Navigator.prototype.serviceWorker');
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  hasServiceWorker: [false, { option: true }],

  complaints: [
    async ({ context, site, hasServiceWorker }, use) => {
      const complaints: string[] = [];
      site.replaced.clear();
      site.isDown = false;
      await watch(context, site, complaints, hasServiceWorker);

      await use(complaints);
      expect(complaints, 'console errors, page errors and requests outside the site').toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, site }, use, testInfo) => {
    await use(new App(page, site.url, (name) => testInfo.outputPath(name)));
  },

  stranger: async ({ browser, site, complaints }, use, testInfo) => {
    const context = await browser.newContext();
    await watch(context, site, complaints, false);
    await use(new App(await context.newPage(), site.url, (name) => testInfo.outputPath(`stranger-${name}`)));
    await context.close();
  },
});
