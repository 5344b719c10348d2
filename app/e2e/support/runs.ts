// The Runs page, with the sample or with a game that is small enough to work by hand.

import type { Locator } from '@playwright/test';

import type { App } from './app.ts';
import { expect } from './test.ts';

const attack = (value: number) => [{ kind: 'Attack', value }];

/** Two acts of one fight and a boss. The deck is five cards, so each hand is all of it. */
export function smallGame() {
  const deck = [
    { card: 'jab', count: 3 },
    { card: 'guard', count: 2 },
  ];
  return {
    maps: { acts: 2, rows: 1, most_normals: 1 } as Record<string, unknown>,
    rarities: [{ id: 'starter', weight: 0 }],
    classes: [
      { id: 'knight', name: 'Knight', hp: 60, deck },
      { id: 'paladin', name: 'Paladin', parent: 'knight', hp: 0 },
    ] as Record<string, unknown>[],
    cards: [
      { id: 'jab', name: 'Jab', rarity: 'starter', cost: 1, damage: 6 },
      { id: 'guard', name: 'Guard', kind: 'Skill', rarity: 'starter', cost: 1, block: 5 },
      { id: 'smite', name: 'Smite', class: 'knight', cost: 1, damage: 40 },
    ] as Record<string, unknown>[],
    enemies: [
      { id: 'slime', name: 'Slime', tier: 'normal', max_hp: 20, intents: attack(7) },
      { id: 'ogre', name: 'Ogre', tier: 'boss', max_hp: 24, intents: attack(9) },
    ],
    unlocks: [{ id: 'vigour', name: 'Vigour', price: 1, effect: 'hp', value: 10 }],
  };
}

export class RunsPage {
  readonly app: App;

  private constructor(app: App) {
    this.app = app;
  }

  /** The greedy bot and few runs leave the most of a small machine to the test. */
  static async visit(app: App, runs?: object): Promise<RunsPage> {
    const own = new RunsPage(app);
    await app.page.goto(`${app.url}?workers=1#/runs`);
    await app.list('Bot').selectOption('greedy');
    await own.setting('Runs', '100');
    if (runs !== undefined) {
      await app.openFile(app.write('given.ballast.json', JSON.stringify({ format: 1, name: 'Small', runs })));
      await app.button('Dismiss').click();
    }
    return own;
  }

  async setting(name: string, text: string): Promise<void> {
    await this.app.page.locator('#run-settings-button').click();
    await this.app.enter(this.app.field(name, this.app.page.locator('#run-settings')), text);
    await this.app.page.keyboard.press('Escape');
  }

  async show(view: string, shelf?: string): Promise<void> {
    await this.app.button(view, this.app.page.locator('.page-head')).click();
    if (shelf !== undefined) await this.app.button(shelf, this.app.page.locator('.shelves')).click();
  }

  /** A class's win rate in full, once all its runs are in. */
  async won(id: string): Promise<number> {
    const data = this.app.page.locator(`.headline[data-class=${id}][aria-busy=false] data`);
    return Number(await data.getAttribute('value', { timeout: 60_000 }));
  }

  fact(name: string): Locator {
    return this.app.page.locator(`[data-fact=${name}]`);
  }

  card(name: string): Locator {
    return this.app.button(name, this.app.page.locator('.hand')).first();
  }

  async enterNode(): Promise<void> {
    await this.app.page.locator('button.map-node').first().click();
    await expect(this.app.page.locator('.hand')).toBeVisible();
  }

  /** Plays every Jab, turn after turn. */
  async winFight(): Promise<void> {
    while (await this.app.page.locator('.hand').isVisible()) {
      const step = await this.fact('step').textContent();
      await ((await this.card('Jab').isVisible()) ? this.card('Jab') : this.app.button('End turn')).click();
      await expect(this.fact('step')).not.toHaveText(step ?? '');
    }
  }
}
