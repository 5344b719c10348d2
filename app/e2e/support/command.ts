// The `ballast` command, which the page is compared with.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { COMMAND } from './environment.ts';

export type Metrics = Record<string, { mean: number; sd: number }>;

export function spawnCommand(path: string, { player = 'average', runs = 1000, seed = 1 } = {}): Metrics {
  const options = ['--player', player, '--runs', String(runs), '--seed', String(seed), '--json'];
  const output = execFileSync(COMMAND, ['spawn', path, ...options], { encoding: 'utf8' });
  return (JSON.parse(output) as { metrics: Metrics }).metrics;
}

/** The one file that `ballast export` writes into the new folder `out`. */
export function exportCommand(path: string, out: string): { name: string; text: string } {
  execFileSync(COMMAND, ['export', path, '--out', out]);
  const names = readdirSync(out);
  if (names.length !== 1) throw new Error(`Expected one exported file, and found: ${names.join(', ')}`);
  return { name: names[0], text: readFileSync(join(out, names[0]), 'utf8') };
}
