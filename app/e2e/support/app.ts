// The dashboard, as a designer handles it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, type Locator, type Page } from '@playwright/test';

import { sample, type Project, type Spawn } from './project.ts';

export interface Point {
  x: number;
  y: number;
}

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (box === null) throw new Error(`${locator.toString()} is not visible.`);
  return box;
}

export class App {
  readonly page: Page;
  readonly url: string;
  /** The path for a file of this test's own. */
  readonly scratch: (name: string) => string;
  private downloads = 0;

  constructor(page: Page, url: string, scratch: (name: string) => string) {
    this.page = page;
    this.url = url;
    this.scratch = scratch;
  }

  /** One worker and the fewest runs leave the most of a small machine to the test. */
  async visit({ workers = 1, runs = 200 } = {}): Promise<void> {
    await this.page.goto(`${this.url}?workers=${workers}#/spawn`);
    await this.list('Runs').selectOption(String(runs));
    // Handles are in their places once the charts have been measured, which is when a canvas gets its size.
    await this.page.locator('.presence canvas[role=img][width]').waitFor();
  }

  /** Visits, and opens `project`. */
  async visitWith(project: Project): Promise<void> {
    await this.visit();
    await this.openFile(this.write('given.ballast.json', JSON.stringify(project)));
    await expect(this.notice).toContainText('Opened given.ballast.json');
    await this.button('Dismiss').click();
  }

  get notice(): Locator {
    return this.page.locator('.notice');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  /** The inspector's section for what is selected. */
  get selected(): Locator {
    return this.page.locator('.inspector section.selected');
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  field(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole('textbox', { name, exact: true });
  }

  list(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole('combobox', { name, exact: true });
  }

  slider(name: string): Locator {
    return this.page.getByRole('slider', { name, exact: true });
  }

  finding(code: string): Locator {
    return this.page.locator(`.finding-group[data-code=${code}]`);
  }

  headline(metric: string): Locator {
    return this.page.locator(`.headline[data-metric=${metric}]`);
  }

  /** A headline's mean in full, once all its runs are in. */
  async figure(metric: string): Promise<number> {
    await this.settled();
    return Number(await this.headline(metric).locator('data').getAttribute('value'));
  }

  async settled(): Promise<void> {
    await this.page.locator('.headlines[aria-busy=false]').waitFor({ timeout: 60_000 });
  }

  async goTo(page: string): Promise<void> {
    await this.page.locator('.rail').getByRole('link', { name: page }).click();
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole('tab', { name }).click();
  }

  async menu(item: string): Promise<void> {
    await this.page.locator('#project-menu-button').click();
    await this.button(item, this.page.locator('#project-menu')).click();
  }

  /** Types over a field's text, and leaves it as a draft. */
  async draft(field: Locator, text: string): Promise<void> {
    await field.click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type(text);
  }

  async enter(field: Locator, text: string): Promise<void> {
    await this.draft(field, text);
    await this.page.keyboard.press('Enter');
  }

  /** Presses the middle of an element, or of a handle's grip, and keeps the button down. */
  async grab(target: Locator): Promise<Point> {
    const grip = target.locator('.dot, .grip');
    const part = (await grip.count()) > 0 ? grip : target;
    await part.scrollIntoViewIfNeeded();
    const box = await boxOf(part);
    const point = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    await this.page.mouse.move(point.x, point.y);
    await this.page.mouse.down();
    return point;
  }

  async drag(target: Locator, dx: number, dy = 0): Promise<void> {
    const { x, y } = await this.grab(target);
    await this.page.mouse.move(x + dx, y + dy, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Where a time lies on the timeline of the sample's length, and how many seconds a pixel is. */
  async timeScale(): Promise<{ xOf: (time: number) => number; perPixel: number }> {
    const { duration } = sample().spawn;
    const { x, width } = await boxOf(this.page.locator('.presence canvas[role=img]'));
    return { xOf: (time) => x + (time / duration) * width, perPixel: duration / width };
  }

  write(name: string, content: string | Buffer): string {
    writeFileSync(this.scratch(name), content);
    return this.scratch(name);
  }

  /** A drop from the desktop, through the browser's own handling of drags. */
  async drop(...files: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    }
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async pick(path: string | string[], open: () => Promise<void>): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()]);
    await chooser.setFiles(path);
  }

  /** The dialog stays until a worker has prepared the edit. */
  async confirmImport(): Promise<void> {
    await this.button('Import', this.dialog).click();
    await expect(this.dialog).toBeHidden();
  }

  async openFile(path: string): Promise<void> {
    await this.pick(path, () => this.menu('Open a project file…'));
  }

  async download(start: () => Promise<void>): Promise<{ name: string; path: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    const name = download.suggestedFilename();
    const path = this.scratch(`${++this.downloads}-${name}`);
    await download.saveAs(path);
    return { name, path, text: readFileSync(path, 'utf8') };
  }

  /** Saves by the shortcut, which commits a draft and leaves the focus alone. */
  save() {
    return this.download(() => this.page.keyboard.press('ControlOrMeta+S'));
  }

  /** The tuned JSON. */
  async export() {
    await this.button('Export').click();
    const file = await this.download(() =>
      this.dialog.getByRole('button', { name: /^Download: .*tuned\.json$/ }).click(),
    );
    await this.page.keyboard.press('Escape');
    return file;
  }

  /** Another tab of the same browser. */
  async newTab(): Promise<App> {
    return new App(await this.page.context().newPage(), this.url, (name) => this.scratch(`tab-${name}`));
  }

  async saved(): Promise<void> {
    await expect(this.page.locator('.save-state')).toHaveText('Saved');
  }

  /** Downloads the tuned JSON and each data file that the export dialog offers into a new folder. */
  async exportAll(name: string): Promise<{ folder: string; texts: Record<string, string> }> {
    const [folder, texts] = [this.scratch(name), {} as Record<string, string>];
    mkdirSync(folder, { recursive: true });
    await this.button('Export').click();
    const buttons = this.dialog.getByRole('button', { name: /^Download: (?!.*\.(cs|schema\.json)$)/ });
    await expect(buttons.first()).toBeVisible();
    for (const button of await buttons.all()) {
      const file = await this.download(() => button.click());
      texts[file.name] = file.text;
      writeFileSync(join(folder, file.name), readFileSync(file.path));
    }
    await this.page.keyboard.press('Escape');
    return { folder, texts };
  }

  /** What a saved file holds, without the keys that give moved rows their identity. */
  async project(): Promise<Project> {
    const { text } = await this.save();
    return JSON.parse(text, (name, value: unknown) => (['_key', 'links'].includes(name) ? undefined : value)) as Project;
  }

  async spawn(): Promise<Spawn> {
    return (await this.project()).spawn;
  }

  async undo(): Promise<void> {
    await this.button('Undo').click();
  }
}
