// Bringing a table in, and saving it back.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, type Locator } from '@playwright/test';

import type { App } from './app.ts';

export async function confirmImport(app: App): Promise<void> {
  await app.confirmImport();
  await app.button('Dismiss').click();
}

export async function importTable(app: App, name: string, content: string | Buffer): Promise<void> {
  await app.drop(app.write(name, content));
  await confirmImport(app);
}

/** Opens the dialog, and gives the cells that it says will change. */
export async function openSaveBack(app: App): Promise<Locator> {
  await app.button('Save back').click();
  await app.dialog.locator('.task[aria-busy=false]').waitFor();
  return app.dialog.getByRole('region', { name: 'Cells that change' }).locator('tbody tr > *');
}

/** What the open dialog's Download gives. */
export async function downloadBack(app: App): Promise<Buffer> {
  const { path } = await app.download(() => app.button('Download', app.dialog).click());
  await expect(app.dialog).toBeHidden();
  return readFileSync(path);
}

export async function saveBack(app: App): Promise<Buffer> {
  await openSaveBack(app);
  return downloadBack(app);
}

/** A CSV of items, with an id, a name, a slot, a tier and numbers. */
export function wideTable(rows: number, columns: number): string {
  const stats = Array.from({ length: columns - 4 }, (_, index) => index + 1);
  const row = (row: number) => [
    `item_${row}`,
    `Item ${row}`,
    'hand',
    1 + (row % 10),
    ...stats.map((stat) => ((row * 31 + stat * 17) % 999) / 10),
  ];
  const header = ['id', 'name', 'slot', 'tier', ...stats.map((stat) => `stat_${stat}`)];
  return [header, ...Array.from({ length: rows }, (_, index) => row(index))].map((cells) => cells.join()).join('\n');
}

/** A script's object as Unity saves it. */
export function enemyAsset(name: string, cost: number, hp: number): string {
  const head = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:';
  const script = 'm_Script: {fileID: 11500000, guid: 5c1, type: 3}';
  return [head, 'm_ObjectHideFlags: 0', script, `m_Name: ${name}`, `cost: ${cost}`, `maxHp: ${hp}\n`].join('\n  ');
}

export function writeAssets(folder: string, enemies: [name: string, cost: number, hp: number][]): string {
  mkdirSync(folder, { recursive: true });
  for (const enemy of enemies) writeFileSync(join(folder, `${enemy[0]}.asset`), enemyAsset(...enemy));
  return folder;
}
