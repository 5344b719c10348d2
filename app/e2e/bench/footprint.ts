// What the dashboard costs in memory.

import type { Browser, Page, Worker } from '@playwright/test';

import type { Site } from '../support/server.ts';
import { openDashboard, untilQuiet } from './dashboard.ts';
import { row, write } from './report.ts';

const EDITS = 1000;
/** Memory that grows by less than this share is flat. */
const FLAT = 0.05;

/** The largest Wasm memory among the study workers. It never shrinks, so this is also its peak. */
export async function workerBytes(page: Page): Promise<number> {
  await page.locator('.headlines[aria-busy=false]').waitFor();
  const workers = page.workers().filter((worker) => worker.url().includes('study_worker'));
  return largestMemory(workers);
}

export async function largestMemory(workers: Worker[], name = 'study_worker'): Promise<number> {
  if (workers.length === 0) throw new Error(`The page has no ${name}.`);
  // Initialising the module again gives the instance that is running.
  const size = `fetch(location.href).then((loader) => loader.text()).then((text) => import(text.split("'")[1]))
    .then((module) => module.default()).then((wasm) => wasm.memory.buffer.byteLength)`;
  return Math.max(...(await Promise.all(workers.map((worker) => worker.evaluate<number>(size)))));
}

/** The page's Wasm memory, its scripts' heap after a collection, and its workers' memory. */
async function totalBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const own = await page.evaluate<number>(`import(document.querySelector('link[rel=modulepreload]').href)
    .then((module) => module.default()).then((wasm) => wasm.memory.buffer.byteLength)`);
  return usedSize + own + page.workers().length * (await workerBytes(page));
}

export async function measureMemory(browser: Browser, site: Site): Promise<void> {
  const { page } = await openDashboard(browser, site.url);
  const over = async (name: string, warm: () => Promise<void>, act: () => Promise<void>) => {
    await warm();
    const before = await totalBytes(page);
    await act();
    const after = await totalBytes(page);
    row(name, `${write(before / 1e6, 1)} → ${write(after / 1e6, 1)} MB`, ['flat', after < before * (1 + FLAT)]);
  };

  // The history is full after 500.
  const edit = async (count: number) => {
    await page.getByRole('textbox', { name: 'Initial budget', exact: true }).focus();
    for (let made = 0; made < count; made++) await page.keyboard.press(made % 100 < 50 ? 'ArrowUp' : 'ArrowDown');
    await untilQuiet(page);
  };
  await over(
    `Memory over ${write(EDITS)} edits`,
    () => edit(500),
    () => edit(EDITS),
  );

  // At the usual 8×, a minute of the run takes 7.5 s. The expert lives to the end.
  const play = async (minutes: number) => {
    await page
      .getByRole('button', { name: /^Play\b/ })
      .first()
      .click();
    await page.waitForTimeout(minutes * 7500);
    await page.getByRole('button', { name: /^Pause\b/ }).click();
  };
  await page.getByRole('button', { name: 'Expert', exact: true }).click();
  await untilQuiet(page);
  await page.getByRole('slider', { name: 'Playhead' }).press('Home');
  await over(
    'Memory over ten minutes of a replay',
    () => play(1),
    () => play(10),
  );
  await page.close();
}
