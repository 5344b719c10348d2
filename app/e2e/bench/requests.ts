// One kind of request, timed on a worker of its own.

import type { Browser } from '@playwright/test';

import type { Site } from '../support/server.ts';
import { openDashboard } from './dashboard.ts';
import { largestMemory } from './footprint.ts';
import { ROUNDS } from './throughput.ts';

/** A whole number as postcard writes it. */
export function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** `Request::Batch` for all of a survey's runs at once, with seed 1. `system` is a position in `System`. */
export function surveyRequest(system: number, question: number[], runs: number): number[] {
  const [range, noLimit] = [[0, ...varint(runs)], new Uint8Array(new Float64Array([1e15]).buffer)];
  const order = [...question, 1, ...range, 0, ...noLimit];
  return [0, 0, system, ...varint(order.length), ...order, 0, ...range, 0, 0];
}

export interface Timing {
  /** The milliseconds of the first request, which also opens the project. */
  first: number;
  rounds: number[];
  bytes: number;
}

export async function timeRequest(browser: Browser, site: Site, project: string, request: number[]): Promise<Timing> {
  const { page, probes } = await openDashboard(browser, `${site.url}?workers=1`);
  const job = [project, request, ROUNDS] as const;
  const [first, ...rounds] = await probes.evaluate((probes, job) => probes.timeRequests(...job), job);
  const bytes = await largestMemory(page.workers().filter((worker) => worker.url().endsWith('?timed')));
  await page.close();
  return { first, rounds, bytes };
}
