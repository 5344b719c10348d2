// The tuner on the example's goals: its runs over many seeds, and its time in the page.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { Browser } from '@playwright/test';

import { tuneCommand } from '../support/command.ts';
import { exampleAims, spawnWith } from '../support/goals.ts';
import type { Site } from '../support/server.ts';
import { openDashboard, openProject } from './dashboard.ts';
import { quantile, row, spread } from './report.ts';
import { ROUNDS } from './throughput.ts';

const SEEDS = 20;

function countRuns(project: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-'));
  const path = join(folder, 'given.ballast.json');
  writeFileSync(path, project);
  const results = Array.from({ length: SEEDS }, (_, seed) => tuneCommand(path, join(folder, 'tuned.json'), seed + 1));
  rmSync(folder, { recursive: true });

  const [runs, met] = [results.map(({ runs }) => runs), results.filter(({ outcome }) => outcome === 'met').length];
  row(`Tuner: runs, over ${SEEDS} seeds`, spread(runs), ['< 10,000', quantile(runs, 0.5) < 10_000]);
  row('  seeds that meet the goals', String(met), [String(SEEDS), met === SEEDS]);
  row('  parameters changed', spread(results.map(({ changes }) => changes.length)));
}

export async function measureTuner(browser: Browser, site: Site): Promise<void> {
  const project = JSON.stringify(spawnWith(exampleAims()));
  countRuns(project);

  const { page, probes } = await openDashboard(browser, `${site.url}?workers=2`);
  await openProject(page, project);
  await page.locator('.rail').getByRole('link', { name: 'Tune' }).click();
  await page.locator('.goal-tally[aria-busy=false]').waitFor();

  const times: number[] = [];
  while (times.length < ROUNDS) {
    await page.locator('.tuner > .actions button').first().focus();
    const timer = await probes.evaluateHandle((probes) => probes.timeNextEdit('.tuner > .pane'));
    await page.keyboard.press('Enter');
    times.push(await timer.evaluate((timer) => timer.ms));
  }
  row('Tuner in the page, 2 workers, ms', spread(times), ['< 3,000', quantile(times, 0.5) < 3000]);
  await page.close();
}
