// The `ballast` command, which the page is compared with.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { COMMAND } from './environment.ts';

export type Metrics = Record<string, { mean: number; sd: number }>;

function metricsOf(system: string, path: string, options: Record<string, string | number>): Metrics {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const output = execFileSync(COMMAND, [system, path, ...flags, '--json'], { encoding: 'utf8' });
  return (JSON.parse(output) as { metrics: Metrics }).metrics;
}

export function spawnCommand(path: string, { player = 'average', runs = 1000, seed = 1, jobs = 2 } = {}): Metrics {
  return metricsOf('spawn', path, { player, runs, seed, jobs });
}

export function runsCommand(path: string, options: Record<string, string | number>): Metrics {
  return metricsOf('runs', path, options);
}

/** One of the files that `ballast export` writes into the new folder `out`. */
export function exportCommand(path: string, out: string, name: string): string {
  execFileSync(COMMAND, ['export', path, '--out', out]);
  return readFileSync(join(out, name), 'utf8');
}

export function tableCommand(path: string, sheet: string): (number | string | null)[][] {
  const output = execFileSync(COMMAND, ['table', path, '--sheet', sheet, '--json'], { encoding: 'utf8' });
  return (JSON.parse(output) as { rows: (number | string | null)[][] }).rows;
}

export interface Stacked {
  id: string;
  axes: Record<string, number>;
}

export function stackCommand(path: string): Stacked[] {
  const output = execFileSync(COMMAND, ['stack', path, '--json'], { encoding: 'utf8' });
  return (JSON.parse(output) as { builds: Stacked[] }).builds;
}

export interface Check {
  verdict: string;
  budget: { id: string; ratio: number | null; status: string }[];
  problems: { code: string }[];
  goals: { metric: string; value: number | null; status: string }[];
}

export function checkCommand(path: string): Check {
  return JSON.parse(spawnSync(COMMAND, ['check', path, '--json'], { encoding: 'utf8' }).stdout) as Check;
}

export interface Tuned {
  outcome: string;
  runs: number;
  changes: { path: string; from: number; to: number }[];
}

export function tuneCommand(path: string, out: string, seed = 1): Tuned {
  const options = ['--out', out, '--seed', String(seed), '--json'];
  return JSON.parse(spawnSync(COMMAND, ['tune', path, ...options], { encoding: 'utf8' }).stdout) as Tuned;
}
