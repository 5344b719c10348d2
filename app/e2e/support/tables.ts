// Bringing a table in, and saving it back.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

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

/** The same table as a workbook, whose text is in shared strings, as Excel has it. */
export function writeWorkbook(path: string, csv: string): void {
  const strings: string[] = [];
  const letters = (at: number): string =>
    (at < 26 ? '' : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
  const rows = csv.split('\n').map((line, row) => {
    const cells = line.split(',').map((cell, column) => {
      const value = Number.isNaN(Number(cell)) ? ` t="s"><v>${strings.push(cell) - 1}` : `><v>${cell}`;
      return `<c r="${letters(column)}${row + 1}"${value}</v></c>`;
    });
    return `<row r="${row + 1}">${cells.join('')}</row>`;
  });
  const kinds = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (kind: string, target: string) =>
    `<Relationships><Relationship Id="a" Type="${kinds}/${kind}" Target="${target}"/></Relationships>`;
  const parts = {
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook xmlns:r="${kinds}"><sheets><sheet name="Items" r:id="a"/></sheets></workbook>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
  };
  const folder = `${path}.parts`;
  for (const [name, xml] of Object.entries(parts)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), xml);
  }
  execFileSync('zip', ['-q', path, ...Object.keys(parts)], { cwd: folder });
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
