// Time and memory at ten times the usual size. `tables` has the same for rows.

import { readFileSync } from 'node:fs';

import type { Browser } from '@playwright/test';

import { manyAffixes } from '../support/affixes.ts';
import { SAMPLE } from '../support/environment.ts';
import { sample } from '../support/project.ts';
import type { Site } from '../support/server.ts';
import { timeRolls } from './affixes.ts';
import { chooseRuns, openDashboard, openProject, timeEdit, untilQuiet } from './dashboard.ts';
import { largestMemory } from './footprint.ts';
import { growthRows, quantile, type Cost } from './report.ts';
import { timeWholeRuns } from './runs.ts';
import { ROUNDS } from './throughput.ts';

function copies<T extends { id: string }>(rows: T[], times: number): T[] {
  const copy = (number: number) => rows.map((row) => ({ ...row, id: number === 0 ? row.id : `${row.id}_${number}` }));
  return Array.from({ length: times }, (_, number) => copy(number)).flat();
}

/** With one player, who cannot die, so that each run lasts to the end. */
function spawnOf(roster: number, duration: number): string {
  const { format, spawn } = sample();
  const isTime = (name: string) => ['duration', 'from', 'to', 'at', 'x'].includes(name);
  const own = { ...spawn, enemies: copies(spawn.enemies, roster), players: [{ ...spawn.players[1], dodge: 1 }] };
  return JSON.stringify({ format, spawn: own }, (name, value: unknown) =>
    isTime(name) && typeof value === 'number' ? value * duration : value,
  );
}

async function timeSpawn(browser: Browser, site: Site, project: string): Promise<Cost> {
  const dashboard = await openDashboard(browser, `${site.url}?workers=1`);
  await openProject(dashboard.page, project);
  await chooseRuns(dashboard.page, 1000);
  await untilQuiet(dashboard.page);
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await timeEdit(dashboard, 'Seed', 2 + times.length));
  const bytes = await largestMemory(dashboard.page.workers());
  await dashboard.page.close();
  return { ms: quantile(times, 0.5), bytes };
}

async function timeCards(browser: Browser, site: Site, times: number): Promise<Cost> {
  const { format, runs } = JSON.parse(readFileSync(SAMPLE, 'utf8')) as { format: 1; runs: { cards: { id: string }[] } };
  const project = JSON.stringify({ format, runs: { ...runs, cards: copies(runs.cards, times) } });
  const { greedy, bytes } = await timeWholeRuns(browser, site, ['greedy'], project);
  return { ms: quantile(greedy, 0.5), bytes };
}

export async function measureGrowth(browser: Browser, site: Site): Promise<void> {
  const timeAffixes = async (times: number): Promise<Cost> => {
    const { rounds, bytes } = await timeRolls(browser, site, manyAffixes(150 * times, 20));
    return { ms: quantile(rounds, 0.5), bytes };
  };
  const usual = await timeSpawn(browser, site, spawnOf(1, 1));
  growthRows('the roster', usual, await timeSpawn(browser, site, spawnOf(10, 1)));
  growthRows('the duration', usual, await timeSpawn(browser, site, spawnOf(1, 10)));
  growthRows('the affixes', await timeAffixes(1), await timeAffixes(10));
  growthRows('the cards', await timeCards(browser, site, 1), await timeCards(browser, site, 10));
}
