// Dragging a key: the work in each frame, and whether the replayed line keeps up.

import { setTimeout as sleep } from 'node:timers/promises';

import type { Browser, Locator, Page } from '@playwright/test';

import { withCurves } from '../support/project.ts';
import { openProject, untilQuiet, type Dashboard } from './dashboard.ts';

const MOVES = 300;
const MOVE_MS = 1000 / 60;
/** The pointer sweeps this many pixels above and below the key. */
const SWEEP = 30;
const STEP = 2;
export const MANY_KEYS = 500;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { type?: string } };
}

/** A frame's main-thread work in milliseconds. `wall` includes the time in which others had the core. */
export interface Frame {
  wall: number;
  cpu: number;
}

function targetKey({ page }: Dashboard) {
  return page.getByRole('slider', { name: 'Target presence, key 3' });
}

/** Like a hand, it does not wait for the page. */
async function eachFrame(send: (move: number) => Promise<unknown>): Promise<void> {
  const [began, sent] = [performance.now(), [] as Promise<unknown>[]];
  for (let move = 1; move <= MOVES; move++) {
    await sleep(Math.max(0, began + move * MOVE_MS - performance.now()));
    sent.push(send(move));
  }
  await Promise.all(sent);
}

/** Presses the key. Input goes through the protocol, since Playwright's mouse runs scripts in the page as it drags. */
async function grab(key: Locator, along: 'x' | 'y' = 'y') {
  const page = key.page();
  const box = await key.locator('.dot, .grip').boundingBox();
  if (box === null) throw new Error('The key is not visible.');
  const [x, start] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];

  const session = await page.context().newCDPSession(page);
  const send = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', y: number) => {
    const point = along === 'y' ? { x, y } : { x: x + y - start, y: start };
    return session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', buttons: 1, clickCount: 1 });
  };
  await page.mouse.move(x, start);
  await send('mousePressed', start);

  return {
    moveTo: (y: number) => send('mouseMoved', y),
    moveBy: (dy: number) => send('mouseMoved', start + dy),
    sweep: () =>
      eachFrame((move) =>
        send('mouseMoved', start + Math.abs(((move * STEP + SWEEP) % (4 * SWEEP)) - 2 * SWEEP) - SWEEP),
      ),
    async cancel() {
      await page.keyboard.press('Escape');
      await send('mouseReleased', start);
    },
  };
}

/** A frame is charged with every task of the main thread since the last frame's commit, workers' replies included. */
function framesOf(events: TraceEvent[], input: string): Frame[] {
  const move = events.find(({ name, args }) => name === 'EventDispatch' && args?.data?.type === input);
  if (move === undefined) throw new Error(`The trace holds no ${input}.`);
  const main = events.filter(({ pid, tid }) => pid === move.pid && tid === move.tid).sort((a, b) => a.ts - b.ts);
  const commits = main.filter(({ name }) => name === 'Commit');

  const frames: Frame[] = [];
  let [frame, taskEnd] = [{ wall: 0, cpu: 0 }, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of main) {
    if (name !== 'RunTask' || ts < taskEnd || ts + dur < move.ts) continue;
    taskEnd = ts + dur;
    frame.wall += dur / 1000;
    frame.cpu += tdur / 1000;
    if (commits.some((commit) => commit.ts >= ts && commit.ts < ts + dur)) {
      frames.push(frame);
      frame = { wall: 0, cpu: 0 };
    }
  }
  if (frames.length === 0) throw new Error('The trace holds no frame.');
  return frames;
}

async function record(browser: Browser, page: Page, act: () => Promise<void>): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await act();
  return (JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] }).traceEvents;
}

/** The frames from the first event of the type `input`, while `act` lasts. */
async function trace(browser: Browser, page: Page, input: string, act: () => Promise<void>): Promise<Frame[]> {
  return framesOf(await record(browser, page, act), input);
}

/** The longest task of the page's thread while `act` lasts. */
export async function longestTask(browser: Browser, page: Page, act: () => Promise<void>): Promise<Frame> {
  const events = await record(browser, page, act);
  const main = events.find(({ name }) => name === 'FireAnimationFrame' || name === 'UpdateLayoutTree');
  const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main?.pid && tid === main.tid);
  if (tasks.length === 0) throw new Error('The trace holds no task.');
  const longest = (time: 'dur' | 'tdur') => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
  return { wall: longest('dur'), cpu: longest('tdur') };
}

/** A whole drag, with its press and its release. */
export async function dragTarget(dashboard: Dashboard): Promise<void> {
  const drag = await grab(targetKey(dashboard));
  await drag.sweep();
  await drag.cancel();
}

export async function traceDrag(browser: Browser, key: Locator, along?: 'x'): Promise<Frame[]> {
  const before = await key.getAttribute('aria-valuenow');
  const drag = await grab(key, along);
  const frames = await trace(browser, key.page(), 'pointermove', () => drag.sweep());
  // A press that had missed the key would give cheap frames.
  await drag.moveBy(SWEEP);
  await key.and(key.page().locator(`:not([aria-valuenow="${before}"])`)).waitFor();
  await drag.cancel();
  return frames;
}

/** The longest frame in the second after `text` is entered in `field`. */
export async function traceEdit(browser: Browser, field: Locator, text: string): Promise<number> {
  await field.fill(text);
  const frames = await trace(browser, field.page(), 'keydown', () => field.press('Enter').then(() => sleep(1000)));
  return Math.max(...frames.map((frame) => frame.wall));
}

/** Turns the wheel over `scroller`, by a notch of 100 pixels in every frame. */
export async function traceScroll(browser: Browser, scroller: Locator): Promise<Frame[]> {
  const [page, box] = [scroller.page(), await scroller.boundingBox()];
  if (box === null) throw new Error('The table is not visible.');
  const session = await page.context().newCDPSession(page);
  const wheel = { type: 'mouseWheel', x: box.x + 50, y: box.y + 80, deltaX: 0, deltaY: 100 } as const;
  return trace(browser, page, 'scroll', () => eachFrame(() => session.send('Input.dispatchMouseEvent', wheel)));
}

export async function measureFrames(browser: Browser, dashboard: Dashboard): Promise<Frame[]> {
  const frames = await traceDrag(browser, targetKey(dashboard));
  await untilQuiet(dashboard.page);
  return frames;
}

/** Opens a smooth curve of many keys on the Curves page, and drags one in its middle. */
export async function measureCrowdedFrames(browser: Browser, page: Page): Promise<Frame[]> {
  const keys = Array.from({ length: MANY_KEYS }, (_, x) => ({
    x,
    y: Math.round(500 + x + 200 * Math.sin(x / 20)),
    shape: 'smooth',
  }));
  await openProject(page, JSON.stringify(withCurves({ id: 'long', name: 'Long', curve: { keys } })));
  await untilQuiet(page);
  await page.locator('.rail').getByRole('link', { name: 'Curves' }).click();

  // Among so many keys, only the selected one and the one nearest the pointer have handles. The nearest is the last.
  await page.locator('.curve-chart').hover();
  const nearest = page.locator('.curve-chart .key').nth(1);
  const name = (await nearest.getAttribute('aria-label')) ?? '';
  const key = page.getByRole('slider', { name, exact: true });
  await key.focus();
  return traceDrag(browser, key);
}

/** Of the moves that changed the key, how many had their replay painted in the same frame or the next. */
export async function measureFollowing(dashboard: Dashboard): Promise<{ followed: number; moves: number }> {
  const handle = await targetKey(dashboard).elementHandle();
  const record = await dashboard.probes.evaluateHandle((probes, handle) => probes.recordDrag(handle), handle);
  const rest = () => dashboard.probes.evaluate((probes) => probes.frames(6));
  const drag = await grab(targetKey(dashboard));
  await drag.sweep();
  await rest();
  const { moves, paints } = await record.jsonValue();

  // A repaint might show a stale replay. The right one for each position is what is there once the pointer rests.
  const lineAt = new Map<number, number | undefined>();
  for (const y of new Set(moves.map((move) => move.y))) {
    await drag.moveTo(y);
    await rest();
    lineAt.set(y, await record.evaluate(({ paints }) => paints.at(-1)?.line));
  }
  await drag.cancel();
  await untilQuiet(dashboard.page);
  if (new Set(lineAt.values()).size < 2) throw new Error('The replayed line never changed.');

  // A move that a later one overtakes before the painting is followed if that one's replay is painted in time.
  const followed = moves.filter(({ frame }, index) =>
    paints.some(
      (paint) =>
        (paint.frame === frame || paint.frame === frame + 1) &&
        moves.slice(index).some((move) => move.frame <= paint.frame && lineAt.get(move.y) === paint.line),
    ),
  );
  return { followed: followed.length, moves: moves.length };
}
