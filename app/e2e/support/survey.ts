// A walk through the page in either language, which looks for illegible text on a small laptop and on a phone.

import type { Locator, Page } from '@playwright/test';

import type { App } from './app.ts';
import { illegible } from './legibility.ts';
import { expect } from './test.ts';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
];

export class Survey {
  /** Each fault, and where it was first seen. */
  readonly faults = new Map<string, string>();
  readonly app: App;
  readonly page: Page;
  private screens = SCREENS;

  constructor(app: App) {
    this.app = app;
    this.page = app.page;
  }

  /** Opens the inspector's folds, and looks at both screens, starting with the one that the last look ended on. */
  async look(name: string): Promise<void> {
    await this.page.locator('.fold [aria-expanded=false]').evaluateAll((folds: HTMLElement[]) => {
      for (const fold of folds) fold.click();
    });
    await this.onEachScreen(() => this.lookHere(name));
  }

  /** A menu is placed as it opens, so each screen opens it anew. */
  async lookAtMenu(id: string): Promise<void> {
    await this.onEachScreen(async () => {
      await this.page.locator(`#${id}-button`).click();
      await this.lookHere(id);
      await this.page.keyboard.press('Escape');
    });
  }

  async lookAtDialog(name: string, content: string): Promise<void> {
    await this.app.dialog.locator(content).first().waitFor();
    await this.look(name);
    await this.page.keyboard.press('Escape');
    await expect(this.app.dialog).toBeHidden();
  }

  /** Presses each of these in turn. `then` gets its text, and by default looks. */
  async each(selector: string, then = (name: string) => this.look(name)): Promise<void> {
    const all = this.page.locator(selector);
    await all.first().waitFor();
    for (let index = 0; index < (await all.count()); index++) {
      const name = await all.nth(index).innerText();
      await this.press(all.nth(index));
      await then(name);
    }
  }

  /** Looks with a grid's first row or the first card selected, where there is one, so that its inspector shows. */
  async lookWithSelection(name: string): Promise<void> {
    await this.settle();
    const first = this.page.locator('[role=gridcell], .codex .card-button').first();
    if (await first.isVisible()) await first.click();
    await this.look(name);
  }

  async press(target: string | Locator): Promise<void> {
    await (typeof target === 'string' ? this.page.locator(target).first() : target).dispatchEvent('click');
  }

  private async onEachScreen(act: () => Promise<void>): Promise<void> {
    for (const screen of this.screens) {
      if (this.page.viewportSize()?.width !== screen.width) await this.page.setViewportSize(screen);
      await act();
    }
    this.screens = this.screens.toReversed();
  }

  /** Charts and long lists follow their size a frame later. */
  private async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 3; calm = document.querySelector('[aria-busy=true], .stale') ? 0 : calm + 1) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  private async lookHere(name: string): Promise<void> {
    await this.settle();
    const place = `${name.replace(/\s+/g, ' ')} at ${this.page.viewportSize()?.width ?? 0}`;
    for (const fault of await illegible(this.page)) if (!this.faults.has(fault)) this.faults.set(fault, place);
  }
}
