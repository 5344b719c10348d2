// The Curves page.

import { expect, type Locator } from '@playwright/test';

import { boxOf, type App, type Point } from './app.ts';
import { withCurves, type Key, type NamedCurve } from './project.ts';

export interface ExportedCurve {
  keys: { x: number; y: number; shape: number; shape_name: string; broken: boolean }[];
  sample_from: number;
  sample_step: number;
  samples: number[];
}

export function named(name: string, keys: Key[], step = 1): NamedCurve {
  return { id: name.toLowerCase(), name, curve: { keys }, step };
}

/** Keys as pairs of x and y. */
export function pairs(keys: Point[]): number[][] {
  return keys.map(({ x, y }) => [x, y]);
}

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

export class Curves {
  readonly chart: Locator;
  readonly inspector: Locator;
  private readonly app: App;

  private constructor(app: App) {
    this.app = app;
    this.chart = app.page.locator('.curve-chart');
    this.inspector = app.page.locator('.inspector');
  }

  /** Opens a project with these free-standing curves, and shows the first. */
  static async open(app: App, ...curves: NamedCurve[]): Promise<Curves> {
    await app.visitWith(withCurves(...curves));
    await app.goTo('Curves');
    await app.page.locator('.curve-chart canvas[role=img][width]').waitFor();
    return new Curves(app);
  }

  /** `number` counts from 1, as the page does. */
  key(number: number): Locator {
    return this.chart.getByRole('slider', { name: new RegExp(`, key ${number}$`) });
  }

  placeOf(number: number): Promise<Point> {
    return middleOf(this.key(number).locator('.dot'));
  }

  /** Gives the pixel of any point on linear axes, from where the first and the last of `keys` are drawn. */
  async scale(keys: Key[]): Promise<(x: number, y: number) => Point> {
    const [first, last] = [keys[0], keys[keys.length - 1]];
    const [from, to] = [await this.placeOf(1), await this.placeOf(keys.length)];
    return (x, y) => ({
      x: from.x + ((x - first.x) / (last.x - first.x)) * (to.x - from.x),
      y: from.y + ((y - first.y) / (last.y - first.y)) * (to.y - from.y),
    });
  }

  async dragBetween(from: Point, to: Point, button: 'left' | 'right' | 'middle' = 'left'): Promise<void> {
    const { mouse } = this.app.page;
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up({ button });
  }

  /** The saved keys of a free-standing curve. */
  async keys(index = 0): Promise<Key[]> {
    return (await this.app.project()).curves[index].curve.keys;
  }

  async exported(index = 0): Promise<ExportedCurve> {
    const { text } = await this.app.export();
    return (JSON.parse(text) as { curves: { curve: ExportedCurve }[] }).curves[index].curve;
  }

  clipboard(): Promise<string> {
    return this.app.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The table of values as a spreadsheet gets it, headings first. */
  async table(): Promise<string[][]> {
    await this.app.button('Copy for a spreadsheet').click();
    await expect(this.app.notice).toContainText('The table is copied.');
    await this.app.button('Dismiss').click();
    const lines = (await this.clipboard()).trimEnd().split(/\r?\n/);
    return lines.map((line) => line.split('\t'));
  }

  async values(): Promise<number[]> {
    return (await this.table()).slice(1).map((row) => Number(row[1]));
  }
}

export function expectClose(actual: number[], expected: number[], tolerance: number): void {
  const settled = actual.map((value, index) =>
    Math.abs(value - expected[index]) <= tolerance ? expected[index] : value,
  );
  expect(settled, `values within ${tolerance}`).toEqual(expected);
}
