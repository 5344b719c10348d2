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
