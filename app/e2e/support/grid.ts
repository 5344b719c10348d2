// A grid, in the lower panel or elsewhere.

import type { Locator } from '@playwright/test';

import type { App } from './app.ts';

export class Grid {
  readonly panel: Locator;
  private readonly headings: string[];

  private constructor(panel: Locator, headings: string[]) {
    this.panel = panel;
    this.headings = headings;
  }

  static async open(app: App, tab: string, name = tab): Promise<Grid> {
    await app.tab(tab);
    return Grid.within(app.page.getByRole('tabpanel'), name);
  }

  static async within(panel: Locator, name: string): Promise<Grid> {
    await panel.getByRole('grid', { name }).waitFor();
    const headings = await panel.getByRole('columnheader').allTextContents();
    return new Grid(panel, headings);
  }

  /** `row` counts the rows as shown, from 0. */
  cell(row: number, heading: string): Locator {
    return this.panel.locator(`[aria-rowindex="${row + 2}"] > ${this.nth(heading)}`);
  }

  /** A cell of the row whose first cell is `title`. */
  of(title: string, heading: string): Locator {
    const page = this.panel.page();
    const has = page.locator('[role=gridcell]:first-child').and(page.getByText(title, { exact: true }));
    return this.panel.locator('.grid-row', { has }).locator(`> ${this.nth(heading)}`);
  }

  /** The cells of a column that are in the page. */
  column(heading: string): Locator {
    return this.panel.locator(`.grid-row > ${this.nth(heading)}`);
  }

  /** The column's texts from top to bottom, which need not be the order of its elements. */
  texts(heading: string): Promise<string[]> {
    return this.column(heading).evaluateAll((cells) =>
      cells
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((cell) => cell.textContent),
    );
  }

  async select(from: Locator, to: Locator): Promise<void> {
    await from.click();
    await to.click({ modifiers: ['Shift'] });
  }

  /** Types over the selection. */
  async type(text: string): Promise<void> {
    await this.panel.page().keyboard.type(text);
    await this.panel.page().keyboard.press('Enter');
  }

  private nth(heading: string): string {
    if (!this.headings.includes(heading)) throw new Error(`No ${heading} among ${this.headings.join(', ')}.`);
    return `:nth-child(${this.headings.indexOf(heading) + 1})`;
  }
}
