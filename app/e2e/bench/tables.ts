// A large table's way to the preview.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { Browser } from '@playwright/test';

import type { Site } from '../support/server.ts';
import { wideTable, writeAssets, writeWorkbook } from '../support/tables.ts';
import { openDashboard } from './dashboard.ts';
import { largestMemory } from './footprint.ts';
import { growthRows, quantile, row, spread, write, type Cost } from './report.ts';
import { ROUNDS } from './throughput.ts';

const COLUMNS = 40;

/** On a new page, so that the time includes loading the worker. */
async function once(browser: Browser, site: Site, path: string, button = 'Choose files…') {
  const { page, probes } = await openDashboard(browser, site.url);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  const timer = await probes.evaluateHandle((probes) => probes.timeImport());
  await chooser.setFiles(path);
  const times = await timer.evaluate((timer) => timer.times);
  const workers = page.workers().filter((worker) => worker.url().includes('table_worker'));
  const bytes = await largestMemory(workers, 'table_worker');
  await page.close();
  return { ...times, bytes };
}

export async function measureTables(browser: Browser, site: Site): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-'));
  const medians: Cost[] = [];
  for (const rows of [10_000, 100_000]) {
    const [path, rounds] = [join(folder, 'items.csv'), [] as Awaited<ReturnType<typeof once>>[]];
    writeFileSync(path, wideTable(rows, COLUMNS));
    while (rounds.length < ROUNDS) rounds.push(await once(browser, site, path));

    const of = (name: keyof (typeof rounds)[0]) => rounds.map((round) => round[name]);
    const [ms, bytes] = [quantile(of('preview'), 0.5), quantile(of('bytes'), 0.5)];
    const target: [string, boolean] | undefined = medians.length === 0 ? ['< 1,000', ms < 1000] : undefined;
    row(`${write(rows)} × ${COLUMNS} to the preview, ms`, spread(of('preview')), target);
    row('  until it can be confirmed, ms', spread(of('ready')));
    row('  longest pause of the page, ms', spread(of('pause')));
    row('  worker memory', `${write(bytes / 1e6)} MB`);
    medians.push({ ms, bytes });
  }
  const [workbook, sheets] = [join(folder, 'items.xlsx'), [] as number[]];
  writeWorkbook(workbook, wideTable(10_000, COLUMNS));
  while (sheets.length < ROUNDS) sheets.push((await once(browser, site, workbook)).preview);
  row(`10,000 × ${COLUMNS} as XLSX to the preview, ms`, spread(sheets));

  const enemies = Array.from({ length: 2000 }, (_, at): [string, number, number] => [`Foe ${at}`, 1 + (at % 9), at]);
  const [assets, previews] = [writeAssets(join(folder, 'Enemies'), enemies), [] as number[]];
  while (previews.length < ROUNDS) previews.push((await once(browser, site, assets, 'Choose a folder…')).preview);
  row('2,000 assets to the preview, ms', spread(previews), ['< 2,000', quantile(previews, 0.5) < 2000]);
  rmSync(folder, { recursive: true });

  growthRows('the rows', medians[0], medians[1]);
}
