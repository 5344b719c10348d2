// Measures the release build, and prints each figure beside its target. A miss is reported, and is not a failure.

import { availableParallelism, cpus, loadavg, type } from 'node:os';

import { chromium, type Browser } from '@playwright/test';

import { LAUNCH } from '../support/environment.ts';
import { serve, type Site } from '../support/server.ts';
import { firstVisit, type Visit } from '../support/visit.ts';
import { measureAffixes } from './affixes.ts';
import { measureBudgets } from './budget.ts';
import { browserModules, chooseRuns, newPage, openDashboard, timeEdit } from './dashboard.ts';
import { MANY_KEYS, measureCrowdedFrames, measureFollowing, measureFrames } from './drag.ts';
import { measureMemory, workerBytes } from './footprint.ts';
import { measureGrowth } from './growth.ts';
import { frameRows, quantile, row, spread, write } from './report.ts';
import { measureRuns } from './runs.ts';
import { measureTables } from './tables.ts';
import { measureTasks } from './tasks.ts';
import { measureScaling, measureThroughput, ROUNDS } from './throughput.ts';
import { measureTuner } from './tuner.ts';

function memoryRow(runs: number, bytes: number): void {
  row(`Worker memory after ${write(runs)} runs`, `${write(bytes / 1e6, 1)} MB`, ['< 64 MB', bytes < 64e6]);
}

async function withOneWorker(browser: Browser, site: Site): Promise<void> {
  const dashboard = await openDashboard(browser, `${site.url}?workers=1`);
  const afterFew = await workerBytes(dashboard.page);

  const rounds = await measureThroughput(dashboard);
  const gain = rounds.map(({ wasm, javascript }) => wasm / javascript);
  const loss = rounds.map(({ wasm, native }) => native / wasm);
  row('JavaScript tick loop, runs/s', spread(rounds.map(({ javascript }) => javascript)));
  row('One Wasm worker, runs/s', spread(rounds.map(({ wasm }) => wasm)));
  row('Native, runs/s', spread(rounds.map(({ native }) => native)));
  row('Wasm / JavaScript', spread(gain, 2), ['≥ 12', quantile(gain, 0.5) >= 12]);
  row('Native / Wasm', spread(loss, 2), ['≤ 2', quantile(loss, 0.5) <= 2]);
  const disagreement = Math.max(...rounds.map((round) => round.disagreement));
  row('JavaScript means against native, at worst', `${write(disagreement, 1)} standard errors`);

  memoryRow(1_000, afterFew);
  await chooseRuns(dashboard.page, 100_000);
  memoryRow(100_000, await workerBytes(dashboard.page));
  await dashboard.page.close();
}

async function withDefaultWorkers(browser: Browser, site: Site): Promise<void> {
  const dashboard = await openDashboard(browser, site.url);
  const edits: number[] = [];
  while (edits.length < ROUNDS) edits.push(await timeEdit(dashboard, 'Initial budget', 51 + edits.length));
  row(`Edit to 1,000-run figures, ${dashboard.page.workers().length} workers, ms`, spread(edits), [
    '< 150',
    quantile(edits, 0.5) < 150,
  ]);

  const frames = await measureFrames(browser, dashboard);
  frameRows(`Drag, ${frames.length} frames`, frames);

  const { followed, moves } = await measureFollowing(dashboard);
  const share = `${write((followed / moves) * 100, 1)}% of ${moves} moves`;
  row('Drag: new replay painted within a frame', share, ['100%', followed === moves]);

  frameRows(`Drag on a ${MANY_KEYS}-key curve`, await measureCrowdedFrames(browser, dashboard.page));
  await dashboard.page.close();
}

async function download(browser: Browser, site: Site): Promise<void> {
  const visits: Visit[] = [];
  while (visits.length < ROUNDS) {
    const page = await newPage(browser);
    visits.push(await firstVisit(page, site));
    await page.close();
  }
  const [[{ chart, figures }], times] = [visits, visits.map(({ ms }) => ms)];
  row('Gzipped download before the first chart', `${write(chart / 1000)} kB`, ['< 900', chart < 900_000]);
  row('  and before the first full figures', `${write(figures / 1000)} kB`);
  row('To the first chart, ms', spread(times), ['< 1,000', quantile(times, 0.5) < 1000]);
}

const PARTS = {
  spawn: withOneWorker,
  scaling: measureScaling,
  drags: withDefaultWorkers,
  budget: measureBudgets,
  affixes: measureAffixes,
  runs: measureRuns,
  tuner: measureTuner,
  tables: measureTables,
  tasks: measureTasks,
  growth: measureGrowth,
  memory: measureMemory,
  download,
};

const site = await serve(browserModules());
const browser = await chromium.launch(LAUNCH);
try {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, load ${write(loadavg()[0], 1)}`;
  console.log(`${machine}; ${type()}; Chromium ${browser.version()}`);
  console.log(`A range is the median (least–most) of ${ROUNDS} rounds.\n`);

  const wanted = process.argv.slice(2);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (wanted.length === 0 || wanted.includes(name)) await measure(browser, site);
  }
} finally {
  await browser.close();
  site.close();
}
