// Affixes: rolling loadouts, the strongest build, and the page with a large pool.

import { readFileSync } from 'node:fs';

import type { Browser } from '@playwright/test';

import { manyAffixes } from '../support/affixes.ts';
import { SAMPLE } from '../support/environment.ts';
import type { Site } from '../support/server.ts';
import { openDashboard, openProject } from './dashboard.ts';
import { traceDrag, traceEdit, traceScroll } from './drag.ts';
import { frameRows, quantile, row, spread, write } from './report.ts';
import { surveyRequest, timeRequest, type Timing } from './requests.ts';
import { ROUNDS } from './throughput.ts';

const ROLLS = surveyRequest(2, [], 100_000);
/** `Request::Strongest`, for DPS and with no switch. */
const STRONGEST = [4, 0, 0];

/** A batch is rolled for every grade. This leaves only the last, which has the most slots. */
function withOneGrade(text: string): string {
  const project = JSON.parse(text) as { affixes: { grades: object[]; pool: object[] } };
  const { grades, pool } = project.affixes;
  project.affixes.grades = [{ ...grades.at(-1), drop_weight: 0 }];
  project.affixes.pool = pool.map((affix) => ({ ...affix, min_grade: undefined }));
  return JSON.stringify(project);
}

export function timeRolls(browser: Browser, site: Site, project: string): Promise<Timing> {
  return timeRequest(browser, site, withOneGrade(project), ROLLS);
}

export async function measureAffixes(browser: Browser, site: Site): Promise<void> {
  const [sample, many] = [readFileSync(SAMPLE, 'utf8'), manyAffixes(1500, 200)];
  for (const [name, project] of Object.entries({ sample, '1,500 affixes': many })) {
    const rolls = await timeRolls(browser, site, project);
    row(`100,000 Mythic loadouts, ${name}, ms`, spread(rolls.rounds), ['< 1,000', quantile(rolls.rounds, 0.5) < 1000]);
    row('  worker memory', `${write(rolls.bytes / 1e6, 1)} MB`, ['< 64 MB', rolls.bytes < 64e6]);

    const { rounds } = await timeRequest(browser, site, project, STRONGEST);
    const target: [string, boolean] = ['< 1,000', quantile(rounds, 0.5) < 1000];
    row(`Strongest build, ${name}, ms`, spread(rounds, 1), project === sample ? target : undefined);
  }

  const { page } = await openDashboard(browser, site.url);
  await page.locator('.rail').getByRole('link', { name: 'Affixes' }).click();
  await openProject(page, many);
  const settled = () => page.locator('main:not(:has([aria-busy=true]))').waitFor();

  const edits: number[] = [];
  while (edits.length < ROUNDS) {
    await settled();
    const field = page.getByRole('textbox', { name: 'Gear', exact: true });
    edits.push(await traceEdit(browser, field, String(16 + edits.length)));
  }
  row('1,500 × 200: longest frame of an edit, ms', spread(edits));
  await settled();
  frameRows('1,500 × 200, drag', await traceDrag(browser, page.getByRole('slider', { name: 'Needed' }), 'x'));
  await page.getByRole('button', { name: 'Pool', exact: true }).click();
  await settled();
  frameRows('1,500 × 200, scroll', await traceScroll(browser, page.locator('.grid-scroller')));
  await page.close();
}
