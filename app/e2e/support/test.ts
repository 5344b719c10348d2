// What every test gets: the site, the dashboard, and a watch on the console and the network.

import { test as base, expect } from '@playwright/test';

import { App } from './app.ts';
import { serve, type Site } from './server.ts';

export { expect };

export const test = base.extend<{ app: App; complaints: string[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],

  complaints: [
    async ({ context, site }, use) => {
      const complaints: string[] = [];
      const isOwn = (url: string) => [site.url, `blob:${new URL(site.url).origin}/`].some((own) => url.startsWith(own));
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) complaints.push(`${message.type()}: ${message.text()}`);
      });
      context.on('weberror', (error) => complaints.push(`uncaught: ${error.error().message}`));
      context.on('request', (request) => {
        if (!isOwn(request.url())) complaints.push(`request: ${request.url()}`);
      });

      await use(complaints);
      expect(complaints, 'console errors, page errors and requests outside the site').toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, site }, use, testInfo) => {
    await use(new App(page, site.url, (name) => testInfo.outputPath(name)));
  },
});
