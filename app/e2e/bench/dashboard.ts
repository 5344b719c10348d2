// The dashboard, opened with the benchmark's probes beside it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { Browser, JSHandle, Page } from '@playwright/test';
import ts from 'typescript';

import { VIEWPORT } from '../support/environment.ts';
import type * as Probes from './probes.ts';

export interface Dashboard {
  page: Page;
  probes: JSHandle<typeof Probes>;
}

/** The modules that run in the browser, by the names that they are served under. */
export function browserModules(): Record<string, string> {
  const compilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    rewriteRelativeImportExtensions: true,
  };
  const compile = (name: string) =>
    ts.transpileModule(readFileSync(join(import.meta.dirname, `${name}.ts`), 'utf8'), { compilerOptions }).outputText;
  return Object.fromEntries(
    ['baseline', 'baseline-worker', 'probes'].map((name) => [`bench/${name}.js`, compile(name)]),
  );
}

/** A page with an empty cache and no autosave. */
export async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US' });
  page.setDefaultTimeout(180_000);
  return page;
}

export async function openDashboard(browser: Browser, url: string): Promise<Dashboard> {
  const page = await newPage(browser);
  await page.goto(`${url}#/spawn`);
  await untilQuiet(page);
  return { page, probes: await page.evaluateHandle<typeof Probes>(`import('./bench/probes.js')`) };
}

export async function openProject(page: Page, text: string): Promise<void> {
  await page.locator('#project-menu-button').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Open a project file…' }).click(),
  ]);
  await chooser.setFiles({ name: 'given.ballast.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.getByRole('button', { name: 'Dismiss' }).click();
}

/** Waits for every player's runs, which would otherwise take a core from the next measurement. */
export async function untilQuiet(page: Page): Promise<void> {
  await page.getByRole('tab', { name: 'Results' }).click();
  await page.locator('.results[aria-busy=false]').waitFor();
  await page.getByRole('tab', { name: 'Replay' }).click();
}

/** Types into a field, and gives the milliseconds from Enter to the complete headline figures. */
export async function timeEdit({ page, probes }: Dashboard, field: string, value: number): Promise<number> {
  await page.getByRole('textbox', { name: field, exact: true }).fill(String(value));
  const timer = await probes.evaluateHandle((probes) => probes.timeNextEdit('.headlines'));
  await page.keyboard.press('Enter');
  const ms = await timer.evaluate((timer) => timer.ms);
  await untilQuiet(page);
  return ms;
}

export async function chooseRuns(page: Page, runs: number): Promise<void> {
  await page.getByRole('combobox', { name: 'Runs' }).selectOption(String(runs));
}
