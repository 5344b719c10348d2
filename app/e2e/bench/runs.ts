// Roguelite runs: single fights natively and in Wasm, and whole runs on two workers.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { Browser } from '@playwright/test';

import { runsCommand } from '../support/command.ts';
import type { Site } from '../support/server.ts';
import { openDashboard, openProject } from './dashboard.ts';
import { largestMemory } from './footprint.ts';
import { quantile, row, spread, write } from './report.ts';
import { surveyRequest, varint } from './requests.ts';
import { ROUNDS } from './throughput.ts';

const FIGHTS = 500_000;
const COPIES = [5, 4, 1];
const CARDS = [
  { id: 'strike', cost: 1, damage: 6 },
  { id: 'defend', kind: 'Skill', cost: 1, block: 5 },
  { id: 'crush', cost: 2, damage: 8, vuln: 2 },
];
const INTENTS = [
  { kind: 'Attack', value: 9 },
  { kind: 'Attack', value: 5 },
  { kind: 'Defend', value: 7 },
];
const TIERS = [...Array<string>(5).fill('normal'), 'elite', 'boss'];
const DUEL = JSON.stringify({
  format: 1,
  runs: {
    classes: [{ id: 'hero', hp: 80, deck: CARDS.map(({ id }, index) => ({ card: id, count: COPIES[index] })) }],
    cards: CARDS,
    // Only the first is fought. The others keep the command from listing problems.
    enemies: TIERS.map((tier, index) => ({ id: `foe_${index}`, tier, max_hp: 45, intents: INTENTS })),
  },
});

/** The request for that duel's fights, by the greedy bot. */
function request(): number[] {
  const deck = COPIES.flatMap((count, card) => Array<number>(count).fill(card));
  const duel = [...varint(2 * 80), deck.length, ...deck, 0, 1, 0, 1, 0];
  return surveyRequest(3, [2, 1, ...duel], FIGHTS);
}

async function measureFights(browser: Browser, site: Site): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-'));
  const path = join(folder, 'duel.ballast.json');
  writeFileSync(path, DUEL);
  const { page, probes } = await openDashboard(browser, `${site.url}?workers=1`);

  const [native, wasm]: number[][] = [[], []];
  while (native.length < ROUNDS) {
    const job = [DUEL, request(), 1] as const;
    const [, ms] = await probes.evaluate((probes, job) => probes.timeRequests(...job), job);
    wasm.push((FIGHTS / ms) * 1000);
    const start = performance.now();
    runsCommand(path, { class: 'hero', against: 'foe_0', bot: 'greedy', runs: FIGHTS, jobs: 1 });
    native.push((FIGHTS / (performance.now() - start)) * 1000);
  }
  await page.close();
  rmSync(folder, { recursive: true });

  const loss = native.map((speed, round) => speed / wasm[round]);
  row('Greedy fights/s, native', spread(native), ['≥ 275,000', quantile(native, 0.5) >= 275_000]);
  row('Greedy fights/s, one Wasm worker', spread(wasm));
  row('Native / Wasm', spread(loss, 2), ['≤ 2', quantile(loss, 0.5) <= 2]);
}

/** For each bot, the milliseconds from an edit to 2,000 runs on two workers. */
export async function timeWholeRuns<Bot extends string>(
  browser: Browser,
  site: Site,
  bots: Bot[],
  project?: string,
): Promise<Record<Bot, number[]> & { bytes: number }> {
  const { page, probes } = await openDashboard(browser, `${site.url}?workers=2`);
  if (project !== undefined) await openProject(page, project);
  await page.locator('.rail').getByRole('link', { name: 'Runs' }).click();
  await page.getByRole('button', { name: 'Content' }).click();
  await page.locator('#run-settings-button').click();
  await page.locator('#run-count').fill('2000');
  await page.keyboard.press('Enter');

  let seed = 1;
  const all = {} as Record<Bot, number[]>;
  for (const bot of bots) {
    await page.locator('.conditions select').first().selectOption(bot);
    const times: number[] = [];
    while (times.length < ROUNDS) {
      await page.locator('main:not(:has([aria-busy=true]))').waitFor();
      await page.locator('#seed').fill(String(++seed));
      const timer = await probes.evaluateHandle((probes) => probes.timeNextEdit('[data-class=warrior]'));
      await page.keyboard.press('Enter');
      times.push(await timer.evaluate((timer) => timer.ms));
    }
    all[bot] = times;
  }
  const bytes = await largestMemory(page.workers());
  await page.close();
  return { ...all, bytes };
}

export async function measureRuns(browser: Browser, site: Site): Promise<void> {
  await measureFights(browser, site);
  const { greedy, search, bytes } = await timeWholeRuns(browser, site, ['greedy', 'search']);
  row('Edit to 2,000 greedy runs, 2 workers, ms', spread(greedy), ['< 1,000', quantile(greedy, 0.5) < 1000]);
  row('Edit to 2,000 search runs, 2 workers, ms', spread(search));
  row('  worker memory', `${write(bytes / 1e6, 1)} MB`, ['< 64 MB', bytes < 64e6]);
}
