// What a first visit costs.

import type { Page } from '@playwright/test';

import type { Site } from './server.ts';

export interface Visit {
  /** The gzipped bytes sent before a chart is first painted, and before the spawn goals' figures. */
  chart: number;
  figures: number;
  /** From the start of the navigation to that painting. */
  ms: number;
}

/** `page` must have an empty cache. */
export async function firstVisit(page: Page, site: Site): Promise<Visit> {
  await page.addInitScript(`{
    delete Navigator.prototype.serviceWorker;
    const { stroke } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.stroke = function (...path) {
      window.firstChart ??= performance.now();
      stroke.apply(this, path);
    };
  }`);
  const before = site.sent.length;
  await page.goto(site.url);
  await page.locator('[data-system=spawn] .glance-lines[aria-busy=false]').waitFor({ timeout: 60_000 });

  // The workers start beside the first painting, which does not wait for them.
  const sent = site.sent.slice(before);
  const sum = (files: Site['sent']) => files.reduce((sum, { bytes }) => sum + bytes, 0);
  const ms = await page.evaluate<number>('firstChart');
  return { chart: sum(sent.filter(({ path }) => !path.includes('worker'))), figures: sum(sent), ms };
}
