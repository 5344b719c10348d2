// Figures beside their targets.

import type { Frame } from './drag.ts';

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export function write(value: number, digits = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function spread(values: number[], digits = 0): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => write(quantile(values, share), digits));
  return `${median} (${least}–${most})`;
}

export function row(name: string, figure: string, target?: [string, boolean]): void {
  const verdict = target ? `${target[0].padEnd(12)}${target[1] ? 'met' : 'MISSED'}` : '';
  console.log(`${name.padEnd(46)}${figure.padEnd(28)}${verdict}`.trimEnd());
}

export function frameRows(name: string, frames: Frame[]): void {
  const [wall, cpu] = [frames.map((frame) => frame.wall), frames.map((frame) => frame.cpu)];
  const points = (values: number[]) => [0.5, 0.95, 1].map((share) => write(quantile(values, share), 1)).join(' / ');
  row(`${name}: p50 / p95 / max, ms`, points(wall), ['p95 < 16', quantile(wall, 0.95) < 16]);
  row('  the same in CPU time', points(cpu));
}

export interface Cost {
  ms: number;
  bytes: number;
}

/** The target leaves a fifth for noise. */
export function growthRows(what: string, usual: Cost, large: Cost): void {
  const [time, memory] = [large.ms / usual.ms, large.bytes / usual.bytes];
  row(`Ten times ${what}: time`, `${write(time, 1)}×`, ['≤ 12', time <= 12]);
  row('  memory', `${write(memory, 1)}×`, ['≤ 12', memory <= 12]);
}
