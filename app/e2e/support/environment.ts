// Where the things under test are.

import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../../..');

export const SITE = process.env.BALLAST_SITE ?? join(ROOT, 'dist');
export const COMMAND = process.env.BALLAST_COMMAND ?? join(ROOT, 'target/debug/ballast');
export const SAMPLE = join(ROOT, 'public/samples/starfall.ballast.json');
export const ROSTER = join(ROOT, 'public/samples/roster.csv');
export const BUDGET_DATA = join(ROOT, 'core/tests/fixtures/budget-data');
export const AFFIX_SHEETS = join(ROOT, 'core/tests/fixtures/affix-sheets');
export const DECK_DATA = join(ROOT, 'core/tests/fixtures/deck-data');
export const GOALS = join(ROOT, 'core/tests/fixtures/starfall-goals.json');
export const FORMAT_1 = join(ROOT, 'core/tests/fixtures/format-1');
export const WORKBOOK = join(ROOT, 'app/e2e/fixtures/game.xlsx');
export const PLAYTEST_LOGS = join(ROOT, 'app/e2e/fixtures/playtests');
export const DOCS = join(ROOT, 'docs');
export const LOCALES = join(ROOT, 'app/locales');

/** The program that the variable names, or else the first of these on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found === undefined) throw new Error(`${names[0]} is missing. Put it on PATH, or name it in ${variable}.`);
  return found;
}

/** Chromium loads the omnibox's pages for every window, even headless. That doubles the time of a short test. */
const OMNIBOX = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'];
/** Our list replaces Playwright's, so it repeats the features that call out or hold input back. */
const DISTURBING = ['MediaRouter', 'DialMediaRouteProvider', 'OptimizationHints', 'Translate', 'PaintHolding'];

export const LAUNCH = {
  executablePath: findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: [`--disable-features=${[...OMNIBOX, ...DISTURBING].join(',')}`],
};

/** The smallest screen that the dashboard is laid out for. */
export const VIEWPORT = { width: 1366, height: 768 };
