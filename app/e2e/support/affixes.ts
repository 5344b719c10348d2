// The Affixes page, with the small set of sheets or with a large pool.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { App } from './app.ts';
import { AFFIX_SHEETS, SAMPLE } from './environment.ts';
import { Grid } from './grid.ts';

export function sheet(name: string): string {
  return readFileSync(join(AFFIX_SHEETS, name), 'utf8');
}

export async function visitAffixes(app: App): Promise<void> {
  await app.page.goto(`${app.url}?workers=1#/affixes`);
  await app.headline('needed').waitFor();
}

export async function visitSheets(app: App): Promise<Grid> {
  await visitAffixes(app);
  await app.drop(AFFIX_SHEETS);
  await app.confirmImport();
  await app.button('Dismiss').click();
  return gridOf(app, 'Stack matrix', 'Builds');
}

export async function show(app: App, view: string): Promise<void> {
  await app.button(view, app.page.locator('.page-head')).click();
}

export async function gridOf(app: App, view: string, name = view): Promise<Grid> {
  await show(app, view);
  return Grid.within(app.page.locator('.sheet'), name);
}

/** The sample's grades and prestige, with `count` affixes on its stats and `builds` loadouts of six Mythic items. */
export function manyAffixes(count: number, builds: number): string {
  const { affixes } = JSON.parse(readFileSync(SAMPLE, 'utf8')) as { affixes: { stats: { id: string }[] } };
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pool = Array.from({ length: count }, (_, index) => {
    const size = 1 + Math.floor(random() * 20) / 10;
    const tiers = [1, 2, 3, 4, 5, 6].map((tier) => [`tier_${tier}`, { min: tier, max: tier + size }] as const);
    const stat = affixes.stats[Math.floor(random() * 30) % affixes.stats.length].id;
    return { id: `affix_${index}`, position: index % 2 ? 'suffix' : 'prefix', stat, ...Object.fromEntries(tiers) };
  });
  const item = (kind: string) => {
    const first = 2 * Math.floor((random() * (count - 8)) / 2);
    const rolls = [0, 1, 2, 3, 4, 5, 6].map((slot) => ({ affix: `affix_${first + slot}`, quality: 0.5 }));
    return { class: kind, grade: 'Mythic', affixes: rolls };
  };
  const loadouts = Array.from({ length: builds }, (_, index) => ({
    id: `build_${index}`,
    makeup: 'loadout',
    level: 50,
    items: ['weapon', 'armor', 'armor', 'armor', 'accessory', 'accessory'].map(item),
  }));
  return JSON.stringify({ format: 1, name: 'Many', affixes: { ...affixes, pool, builds: loadouts } });
}
