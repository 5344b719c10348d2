// Projects with goals, and the Tune page.

import { readFileSync } from 'node:fs';

import type { Locator } from '@playwright/test';

import type { App } from './app.ts';
import { GOALS } from './environment.ts';
import { sample, type Project } from './project.ts';

interface Range {
  min?: number;
  max?: number;
}

export interface Aims {
  goals?: (Range & { metric: string })[];
  free?: (Range & { path: string })[];
}

/** The sample's spawn system alone, with these goals and free parameters. */
export function spawnWith(aims: Aims): Project & Aims {
  const { format, name, spawn } = sample();
  return { format, name, spawn, curves: [], ...aims };
}

/** Two goals that the sample misses, and ten parameters that can meet them. */
export function exampleAims(): Aims {
  return JSON.parse(readFileSync(GOALS, 'utf8')) as Aims;
}

export async function showTune(app: App, view: string): Promise<void> {
  await app.goTo('Tune');
  await app.button(view, app.page.locator('.page-head')).click();
}

/** A goal's row, once all its runs are in. */
export function goalRow(app: App, metric: string): Locator {
  return app.page.locator(`[data-goal="${metric}"][aria-busy=false]`);
}

/** Types into the open search, and takes the first match. */
export async function choose(app: App, search: string): Promise<void> {
  await app.dialog.getByRole('searchbox').fill(search);
  await app.page.keyboard.press('Enter');
}
