// Runs a second on one core: one Wasm worker, the JavaScript baseline in the same page, and the command.

import type { Browser } from '@playwright/test';

import { spawnCommand, type Metrics } from '../support/command.ts';
import { SAMPLE } from '../support/environment.ts';
import { sample } from '../support/project.ts';
import type { Site } from '../support/server.ts';
import type { study } from './baseline.ts';
import { chooseRuns, openDashboard, timeEdit, untilQuiet, type Dashboard } from './dashboard.ts';
import { row, spread } from './report.ts';

export const ROUNDS = 5;
const RUNS = 10_000;
/** Fewer, so that its turn takes about as long as the others and meets the same load on the machine. */
const BASELINE_RUNS = 2_000;
/** With eight metrics in five rounds, chance alone passes this in about one benchmark of 4,000. */
const MOST_STANDARD_ERRORS = 4.5;

export interface Round {
  wasm: number;
  javascript: number;
  native: number;
  /** The greatest difference between a mean of the baseline and the command's, in standard errors. */
  disagreement: number;
}

/** A baseline of another model would make the ratio meaningless, so that is an error and not a miss. */
function compare(baseline: Metrics, command: Metrics): number {
  const distances = Object.entries(baseline).map(([name, { mean, sd }]) => {
    const error = Math.sqrt(sd ** 2 / BASELINE_RUNS + command[name].sd ** 2 / RUNS);
    const distance = Math.abs(mean - command[name].mean) / error;
    if (!(distance < MOST_STANDARD_ERRORS)) {
      throw new Error(`The baseline is not the same model: its ${name} is ${mean}, against ${command[name].mean}.`);
    }
    return distance;
  });
  return Math.max(...distances);
}

/** The dashboard must have one worker. */
export async function measureThroughput(dashboard: Dashboard): Promise<Round[]> {
  const { spawn } = sample();
  const player = spawn.players.find(({ id }) => id === 'average');
  if (player === undefined) throw new Error('The sample has no average player.');
  const timeBaseline = (seed: number) => {
    const job: Parameters<typeof study> = [spawn, player, BASELINE_RUNS, seed];
    return dashboard.probes.evaluate((probes, job) => probes.timeBaseline(job), job);
  };

  // An untimed round lets the browser optimise both.
  await chooseRuns(dashboard.page, RUNS);
  await untilQuiet(dashboard.page);
  await timeBaseline(1);

  const rounds: Round[] = [];
  for (let seed = 2; rounds.length < ROUNDS; seed++) {
    const wasmMs = await timeEdit(dashboard, 'Seed', seed);
    const baseline = await timeBaseline(seed);
    const start = performance.now();
    const command = spawnCommand(SAMPLE, { player: player.id, runs: RUNS, seed, jobs: 1 });
    const nativeMs = performance.now() - start;

    rounds.push({
      wasm: (RUNS / wasmMs) * 1000,
      javascript: (BASELINE_RUNS / baseline.ms) * 1000,
      native: (RUNS / nativeMs) * 1000,
      disagreement: compare(baseline.metrics, command),
    });
  }
  return rounds;
}

function timeNatively(jobs: number, seed: number): number {
  const start = performance.now();
  spawnCommand(SAMPLE, { runs: RUNS, seed, jobs });
  return performance.now() - start;
}

export async function measureScaling(browser: Browser, site: Site): Promise<void> {
  const dashboards: Dashboard[] = [];
  for (const workers of [1, 2]) {
    const dashboard = await openDashboard(browser, `${site.url}?workers=${workers}`);
    await chooseRuns(dashboard.page, RUNS);
    await untilQuiet(dashboard.page);
    dashboards.push(dashboard);
  }

  const [wasm, native]: number[][] = [[], []];
  for (let seed = 2; wasm.length < ROUNDS; seed++) {
    wasm.push((await timeEdit(dashboards[0], 'Seed', seed)) / (await timeEdit(dashboards[1], 'Seed', seed)));
    native.push(timeNatively(1, seed) / timeNatively(2, seed));
  }
  row('Two workers / one', spread(wasm, 2));
  row('Two native threads / one', spread(native, 2));
  for (const { page } of dashboards) await page.close();
}
