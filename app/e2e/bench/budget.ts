// Stat budgets with many items: the checks, and the frames of the page.

import type { Browser } from '@playwright/test';

import { manyItems } from '../support/budget.ts';
import type { Site } from '../support/server.ts';
import { openDashboard, openProject } from './dashboard.ts';
import { traceDrag, traceScroll } from './drag.ts';
import { frameRows, quantile, row, spread, write } from './report.ts';
import { timeRequest } from './requests.ts';
import { ROUNDS } from './throughput.ts';

/** `Request::Review`. */
const REVIEW = [2];

const CASES = [
  { count: 10_000, stats: 6, most: 300 },
  { count: 100_000, stats: 12, most: 3000 },
];

export async function measureBudgets(browser: Browser, site: Site): Promise<void> {
  for (const { count, stats, most } of CASES) {
    for (const areRivals of [false, true]) {
      const { first, rounds, bytes } = await timeRequest(browser, site, manyItems(count, stats, areRivals), REVIEW);
      const name = `Checks, ${write(count)} ${areRivals ? 'rival' : 'random'} items × ${stats}, ms`;
      row(name, spread(rounds), [`< ${write(most)}`, quantile(rounds, 0.5) < most]);
      row('  the first, with opening the project, ms', write(first));
      row('  worker memory', `${write(bytes / 1e6)} MB`, ['< 500 MB', bytes < 500e6]);
    }
  }

  const { page, probes } = await openDashboard(browser, site.url);
  await page.locator('.rail').getByRole('link', { name: 'Budget' }).click();
  await openProject(page, manyItems(10_000, 6, false));
  const checked = () => page.locator('.verdict[aria-busy=false]').waitFor();

  const edits: number[] = [];
  while (edits.length < ROUNDS) {
    await checked();
    await page.getByRole('textbox', { name: 'stat_1', exact: true }).fill(String(1.01 + edits.length / 100));
    const timer = await probes.evaluateHandle((probes) => probes.timeNextEdit('.verdict'));
    await page.keyboard.press('Enter');
    edits.push(await timer.evaluate((timer) => timer.ms));
  }
  row('10,000 items: edit to the verdict, ms', spread(edits));
  frameRows('10,000 items, scroll', await traceScroll(browser, page.locator('.grid-scroller')));
  frameRows('10,000 items, drag', await traceDrag(browser, page.getByRole('slider', { name: 'Curve at 10' })));
  await page.close();
}
