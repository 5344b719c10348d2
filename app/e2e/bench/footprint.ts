// What the dashboard costs in memory and in download.

import type { Browser, Page, Worker } from '@playwright/test';

import type { Site } from '../support/server.ts';
import { newPage } from './dashboard.ts';

/** The largest Wasm memory among the study workers. It never shrinks, so this is also its peak. */
export async function workerBytes(page: Page): Promise<number> {
  await page.locator('.headlines[aria-busy=false]').waitFor();
  const workers = page.workers().filter((worker) => worker.url().includes('study_worker'));
  return largestMemory(workers);
}

export async function largestMemory(workers: Worker[], name = 'study_worker'): Promise<number> {
  if (workers.length === 0) throw new Error(`The page has no ${name}.`);
  // Initialising the module again gives the instance that is running.
  const size = `import('./${name}.js?build=' + new URLSearchParams(location.search).get('build')).then((module) => module.default()).then((wasm) => wasm.memory.buffer.byteLength)`;
  return Math.max(...(await Promise.all(workers.map((worker) => worker.evaluate<number>(size)))));
}

/** The gzipped bytes sent on a first visit: before a chart is first painted, and before the spawn goals' figures. */
export async function firstVisitBytes(browser: Browser, site: Site): Promise<{ chart: number; figures: number }> {
  const page = await newPage(browser);
  await page.addInitScript(`{
    const { stroke } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.stroke = function (...path) {
      window.firstChartAt ??= Date.now();
      stroke.apply(this, path);
    };
  }`);
  const before = site.sent.length;
  await page.goto(site.url);
  await page.locator('[data-system=spawn] .glance-lines[aria-busy=false]').waitFor();
  const paintedAt = await page.evaluate<number>('firstChartAt');
  await page.close();

  const sentBy = (time: number) =>
    site.sent.slice(before).reduce((sum, { bytes, at }) => (at <= time ? sum + bytes : sum), 0);
  return { chart: sentBy(paintedAt), figures: sentBy(Infinity) };
}
