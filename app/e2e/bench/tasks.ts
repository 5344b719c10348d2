// The longest task on the page's thread while dragging, importing and tuning.

import type { Browser, Page } from '@playwright/test';

import type { Site } from '../support/server.ts';
import { wideTable } from '../support/tables.ts';
import { openDashboard, type Dashboard } from './dashboard.ts';
import { dragTarget, longestTask, type Frame } from './drag.ts';
import { quantile, row, spread } from './report.ts';
import { ROUNDS } from './throughput.ts';

/** Playwright's own waits search the page in each frame, which would count among its tasks. */
async function quiet(page: Page): Promise<void> {
  do await page.waitForTimeout(300);
  while (await page.evaluate(() => document.querySelector('[aria-busy=true]') !== null));
}

async function press(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().click();
  await quiet(page);
}

async function bringIn({ page }: Dashboard, rows: number, columns: number): Promise<void> {
  await press(page, '.top-bar > button:text-is("Import")');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, '.drop-zone .primary')]);
  await chooser.setFiles({ name: 'items.csv', mimeType: 'text/csv', buffer: Buffer.from(wideTable(rows, columns)) });
  await page.locator('dialog footer[aria-busy=false]').waitFor();
  await press(page, 'dialog footer .primary');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await quiet(page);
}

async function tune({ page }: Dashboard): Promise<void> {
  await press(page, '.rail a[href="#/tune"]');
  await press(page, '.tuner > .actions button');
  await press(page, '.tuner .footnote .primary');
}

const ACTS: Record<string, (dashboard: Dashboard) => Promise<void>> = {
  dragging: dragTarget,
  tuning: tune,
  'importing 300 × 12': (dashboard) => bringIn(dashboard, 300, 12),
  'importing 10,000 × 40': (dashboard) => bringIn(dashboard, 10_000, 40),
};

export async function measureTasks(browser: Browser, site: Site): Promise<void> {
  for (const [name, act] of Object.entries(ACTS)) {
    const tasks: Frame[] = [];
    while (tasks.length < ROUNDS) {
      const dashboard = await openDashboard(browser, site.url);
      tasks.push(await longestTask(browser, dashboard.page, () => act(dashboard)));
      await dashboard.page.close();
    }
    const walls = tasks.map(({ wall }) => wall);
    row(`Longest task, ${name}, ms`, spread(walls), ['≤ 50', quantile(walls, 0.5) <= 50]);
    row('  the same in CPU time', spread(tasks.map(({ cpu }) => cpu)));
  }
}
