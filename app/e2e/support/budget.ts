// The Budget page, with the small data folder or with many items.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { App } from './app.ts';
import { BUDGET_DATA } from './environment.ts';
import { Grid } from './grid.ts';

export const DATA_FILES = readdirSync(BUDGET_DATA).map((name) => join(BUDGET_DATA, name));

export function original(name: string): string {
  return readFileSync(join(BUDGET_DATA, name), 'utf8');
}

export async function visitBudget(app: App): Promise<void> {
  await app.page.goto(`${app.url}?workers=1#/budget`);
  await verdict(app);
}

/** Drops files or a folder, and confirms their import. */
export async function bringIn(app: App, ...paths: string[]): Promise<Grid> {
  await app.drop(...paths);
  await app.confirmImport();
  await app.button('Dismiss').click();
  return Grid.open(app, 'Entries');
}

export async function visitData(app: App): Promise<Grid> {
  await visitBudget(app);
  return bringIn(app, BUDGET_DATA);
}

/** The verdict, once the checks have caught up with the last edit. */
export async function verdict(app: App): Promise<string | null> {
  return app.page.locator('.verdict[aria-busy=false]').getAttribute('data-verdict');
}

/**
 * A project of `count` items in one slot, over ten tiers. With `areRivals`, every item of a tier has the same budget,
 * so that nearly none is dominated.
 */
export function manyItems(count: number, statCount: number, areRivals: boolean): string {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const names = Array.from({ length: statCount }, (_, index) => `stat_${index + 1}`);
  const entries = Array.from({ length: count }, (_, index) => {
    const [tier, shares] = [1 + (index % 10), names.map(() => 0.05 + random())];
    const scale = (1000 * tier) / (areRivals ? shares.reduce((sum, share) => sum + share) : 0.55 * statCount);
    const stats = Object.fromEntries(names.map((name, stat) => [name, Math.round(shares[stat] * scale * 100) / 100]));
    return { id: `item_${index}`, fields: { slot: 'hand', tier, price: 100 * tier }, stats };
  });
  const items = {
    curve: { by: 'tier', growth: 'linear', base: 1000, rate: 1000 },
    stats: names.map((id) => ({ id, cost: 1 })),
    fields: ['slot', 'tier', 'price'].map((id) => ({ id })),
    entries,
  };
  return JSON.stringify({ format: 1, name: 'Many', budget: { items } });
}
