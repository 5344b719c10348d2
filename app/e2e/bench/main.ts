// Measures the release build, and prints each figure beside its target. A miss is reported, and is not a failure.

import { availableParallelism, cpus, loadavg, type } from 'node:os';

import { chromium, type Browser } from '@playwright/test';

import { LAUNCH } from '../support/environment.ts';
import { serve, type Site } from '../support/server.ts';
import { browserModules, chooseRuns, openDashboard, timeEdit } from './dashboard.ts';
import { MANY_KEYS, measureCrowdedFrames, measureFollowing, measureFrames, type Frame } from './drag.ts';
import { firstVisitBytes, workerBytes } from './footprint.ts';
import { measureThroughput, ROUNDS } from './throughput.ts';

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

function write(value: number, digits = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function spread(values: number[], digits = 0): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => write(quantile(values, share), digits));
  return `${median} (${least}–${most})`;
}

function row(name: string, figure: string, target?: [string, boolean]): void {
  const verdict = target ? `${target[0].padEnd(12)}${target[1] ? 'met' : 'MISSED'}` : '';
  console.log(`${name.padEnd(46)}${figure.padEnd(28)}${verdict}`.trimEnd());
}

function memoryRow(runs: number, bytes: number): void {
  row(`Worker memory after ${write(runs)} runs`, `${write(bytes / 1e6, 1)} MB`, ['< 64 MB', bytes < 64e6]);
}

function frameRows(name: string, frames: Frame[]): void {
  const [wall, cpu] = [frames.map((frame) => frame.wall), frames.map((frame) => frame.cpu)];
  const points = (values: number[]) => [0.5, 0.95, 1].map((share) => write(quantile(values, share), 1)).join(' / ');
  row(`${name}: p50 / p95 / max, ms`, points(wall), ['p95 < 16', quantile(wall, 0.95) < 16]);
  row('  the same in CPU time', points(cpu));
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
  row('Wasm / JavaScript', spread(gain, 2), ['≥ 8', quantile(gain, 0.5) >= 8]);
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
  row(`Edit to 1,000-run figures, ${dashboard.page.workers().length} workers, ms`, spread(edits));

  const frames = await measureFrames(browser, dashboard);
  frameRows(`Drag, ${frames.length} frames`, frames);

  const { followed, moves } = await measureFollowing(dashboard);
  const share = `${write((followed / moves) * 100, 1)}% of ${moves} moves`;
  row('Drag: new replay painted within a frame', share, ['100%', followed === moves]);

  frameRows(`Drag on a ${MANY_KEYS}-key curve`, await measureCrowdedFrames(browser, dashboard.page));
  await dashboard.page.close();
}

const site = await serve(browserModules());
const browser = await chromium.launch(LAUNCH);
try {
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, load ${write(loadavg()[0], 1)}`;
  console.log(`${machine}; ${type()}; Chromium ${browser.version()}`);
  console.log(`The sample, average player. A range is the median (least–most) of ${ROUNDS} rounds.\n`);

  await withOneWorker(browser, site);
  await withDefaultWorkers(browser, site);
  const bytes = await firstVisitBytes(browser, site);
  row('Gzipped download before the first chart', `${write(bytes.chart / 1000)} kB`);
  row('  and before the first full figures', `${write(bytes.figures / 1000)} kB`);
} finally {
  await browser.close();
  site.close();
}
