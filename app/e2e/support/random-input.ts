// Seeded clicks, drags, keys, undos and navigation, sent as the browser's own input events.

import type { CDPSession, Page } from '@playwright/test';

import type { Point } from './app.ts';

const CONTROLS = 'button, .rail a, input, select, textarea, summary, [tabindex], [role=gridcell], [role=columnheader]';
const DRAGGED = '[role=slider], .scrub, .chart, .curve-line, .window, .splitter, [role=gridcell], [type=range]';
/** Actions are sent so many at a time, with no look at the page between them, as a hasty hand would. */
const BURST = 5;
const TEXTS = ['0', '1', '2', '7', '-3', '0.001', '250', '1e9', '1e30', '*1.1', '*0', '+=5', '9:30', '5-2', '', 'x', '검'];
const [ALT, CTRL, SHIFT] = [1, 2, 8];
/** Each key's code, with its number. */
const KEYS = {
  ...{ Escape: 27, Enter: 13, Tab: 9, Space: 32, Delete: 46, Home: 36, End: 35, F2: 113, PageDown: 34 },
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Period: 190, Comma: 188, BracketRight: 221 },
  ...{ Digit1: 49, Digit2: 50, KeyA: 65, KeyC: 67, KeyD: 68, KeyE: 69, KeyF: 70, KeyG: 71, KeyI: 73, KeyZ: 90 },
};
type Code = keyof typeof KEYS;

interface Target extends Point {
  kind: 'list' | 'text' | 'other';
  isDragged: boolean;
}

/** What can be reached now, and any number that is none. It runs in the page. */
function survey([controls, dragged, picks]: [string, string, number[]]): { targets: Target[]; fault: string | null } {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const pools = [controls, dragged].map((selector) => [...scope.querySelectorAll(selector)]);
  const targets = picks.flatMap((pick, index): Target[] => {
    const pool = pools[index % 2];
    const element = pool.at(Math.floor(pick * pool.length));
    const box = element?.getBoundingClientRect();
    if (element === undefined || box === undefined || box.width === 0) return [];
    if (index === 0) element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const along = width > 200 ? (pick * 997) % 1 : 0.5;
    const kind = element.matches('select') ? 'list' : element.matches('[type=text], [role=gridcell]') ? 'text' : 'other';
    const target = { x: x + width * along, y: y + height / 2, kind, isDragged: index % 2 === 1 } as const;
    return target.y > 0 && target.y < innerHeight && target.x > 0 && target.x < innerWidth ? [target] : [];
  });
  const typed = [...document.querySelectorAll('input')].map(({ value }) => value).join(' ');
  const text = `${document.body.innerHTML} ${typed}`.replace(/#\/link\/[\w.-]+/g, '');
  return { targets, fault: /.{0,200}\bNaN\b.{0,60}/.exec(text.includes('NaN') ? text : '')?.[0] ?? null };
}

export class RandomInput {
  /** What has been done, the newest last. */
  readonly log: string[] = [];
  private readonly page: Page;
  private readonly session: CDPSession;
  private state: number;
  private readonly unsent: (() => Promise<unknown>)[] = [];

  constructor(page: Page, session: CDPSession, seed: number) {
    this.page = page;
    this.session = session;
    this.state = (seed * 7919) % 2_147_483_647;
  }

  /** Takes `count` actions, and gives the first NaN that the page shows meanwhile. `stops` ends it early. */
  async act(count: number, stops: () => boolean): Promise<string | null> {
    for (let left = count; ; left -= BURST) {
      const picks = Array.from({ length: 24 }, () => this.random());
      const { targets, fault } = await this.page.evaluate(survey, [CONTROLS, DRAGGED, picks] as [string, string, number[]]);
      if (fault !== null || left <= 0 || stops()) return fault;
      for (let taken = 0; taken < Math.min(BURST, left); taken++) await this.take(targets);
      await this.drain();
    }
  }

  private async take(targets: Target[]): Promise<void> {
    const roll = this.random();
    const isDrag = roll >= 0.5 && roll < 0.68;
    const fitting = targets.filter((target) => target.isDragged === isDrag);
    const target: Target = this.pick(fitting) ?? { x: 640, y: 400, kind: 'other', isDragged: isDrag };
    const at = `${Math.round(target.x)},${Math.round(target.y)}`;

    if (isDrag) {
      this.log.push(`drag ${at}`);
      this.drag(target);
    } else if (roll < 0.5 && target.kind === 'list') {
      this.log.push(`choose ${at}`);
      await this.choose(target);
    } else if (roll < 0.5) {
      const [times, text] = [roll < 0.06 ? 2 : 1, target.kind === 'text' ? this.pick(TEXTS) : undefined];
      this.log.push(`click ${at} ×${times} ${text ?? ''}`);
      for (let count = 1; count <= times; count++) this.click(target, count);
      if (text !== undefined) this.type(text);
    } else if (roll < 0.84) {
      const [code, modifiers] = [this.pick(Object.keys(KEYS) as Code[]), this.pick([0, 0, 0, SHIFT, CTRL, ALT])];
      this.log.push(`key ${code} ${modifiers}`);
      // Alt with an arrow or Home would leave the site.
      this.key(code ?? 'Escape', modifiers === ALT && code !== 'KeyG' ? 0 : modifiers);
    } else if (roll < 0.87) {
      this.log.push(`wheel ${at}`);
      this.mouse('mouseWheel', target, { deltaX: 0, deltaY: (this.random() - 0.5) * 800 });
    } else {
      this.log.push('interrupt');
      this.interrupt();
    }
  }

  /** An undo, a redo, Escape, or a step back or forward. */
  private interrupt(): void {
    const roll = this.random();
    this.log[this.log.length - 1] += ` ${roll.toFixed(2)}`;
    if (roll < 0.6) this.key('KeyZ', roll < 0.45 ? CTRL : CTRL | SHIFT);
    else if (roll < 0.8) this.key('Escape');
    else {
      const way = roll < 0.94 ? 'Back' : 'Forward';
      this.unsent.push(() => this.page.evaluate(`navigation.canGo${way} && history.${way.toLowerCase()}()`));
    }
  }

  private drag(from: Point): void {
    const reach = this.pick([20, 150, 900]) ?? 0;
    const step = (): Point => ({ x: from.x + (this.random() - 0.5) * reach, y: from.y + (this.random() - 0.5) * reach });
    const held = { button: 'left', buttons: 1, modifiers: this.pick([0, 0, 0, SHIFT, CTRL, ALT]) } as const;
    this.mouse('mousePressed', from, { ...held, clickCount: 1 });
    if (this.random() < 0.7) this.mouse('mouseMoved', step(), held);
    if (this.random() < 0.3) this.interrupt();
    const to = step();
    this.mouse('mouseMoved', to, held);
    this.mouse('mouseReleased', to, { button: 'left', clickCount: 1 });
  }

  /** A list's own window takes no input from here, so its choice is made directly. */
  private async choose({ x, y }: Point): Promise<void> {
    await this.drain();
    await this.page.evaluate(
      ([x, y, pick]) => {
        const list = document.elementFromPoint(x, y);
        if (!(list instanceof HTMLSelectElement)) return;
        list.selectedIndex = Math.floor(pick * list.length);
        list.dispatchEvent(new Event('change', { bubbles: true }));
      },
      [x, y, this.random()],
    );
  }

  private click(at: Point, clickCount: number): void {
    this.mouse('mousePressed', at, { button: 'left', buttons: 1, clickCount });
    this.mouse('mouseReleased', at, { button: 'left', clickCount });
  }

  private type(text: string): void {
    if (text === '') this.key('Delete');
    else this.unsent.push(() => this.session.send('Input.insertText', { text }));
    if (this.random() < 0.7) this.key('Enter');
  }

  private mouse(type: 'mousePressed' | 'mouseReleased' | 'mouseMoved' | 'mouseWheel', { x, y }: Point, more: object): void {
    this.unsent.push(() => this.session.send('Input.dispatchMouseEvent', { type, x, y, ...more }));
  }

  private key(code: Code, modifiers = 0): void {
    const text = modifiers === 0 ? { Enter: '\r', Space: ' ' }[code as string] : undefined;
    const key = code === 'Space' ? ' ' : code.replace(/^Key|^Digit/, '');
    const event = { code, key, modifiers, windowsVirtualKeyCode: KEYS[code] };
    this.unsent.push(() => this.session.send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...event }));
    this.unsent.push(() => this.session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event }));
  }

  private async drain(): Promise<void> {
    for (const send of this.unsent.splice(0)) await send();
  }

  private pick<T>(among: T[]): T | undefined {
    return among.at(Math.floor(this.random() * among.length));
  }

  private random(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }
}
