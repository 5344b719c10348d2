// Runs in the dashboard's page, so that no time includes a trip to the driver.

import type { study, Study } from './baseline.ts';

function find(selector: string): Element {
  const element = document.querySelector(selector);
  if (element === null) throw new Error(`The page has no ${selector}.`);
  return element;
}

let baseline: Worker | undefined;

export function timeBaseline(job: Parameters<typeof study>): Promise<{ ms: number; metrics: Study['metrics'] }> {
  const worker = (baseline ??= new Worker(new URL('baseline-worker.js', import.meta.url), { type: 'module' }));
  return new Promise((resolve, reject) => {
    const start = performance.now();
    worker.onmessage = ({ data }: MessageEvent<Study>) => {
      resolve({ ms: performance.now() - start, metrics: data.metrics });
    };
    worker.onerror = (event) => reject(new Error(`The baseline failed: ${event.message}`));
    worker.postMessage(job);
  });
}

/** The milliseconds from the next key press until the element `selector` is no longer busy. */
export function timeNextEdit(selector: string): { ms: Promise<number> } {
  const results = find(selector);
  let start = NaN;
  addEventListener('keydown', (event) => (start = event.timeStamp), { capture: true, once: true });

  const ms = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (results.ariaBusy !== 'false') return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(results, { attributeFilter: ['aria-busy'] });
  });
  return { ms };
}

/**
 * Gives a new study worker a project with a request, and then the request alone `rounds` times. Each time runs from
 * the post to the reply. `request` is in postcard, as `workers/mod.rs` declares it.
 */
export async function timeRequests(project: string, request: number[], rounds: number): Promise<number[]> {
  const loader = document.querySelector<HTMLLinkElement>('link[href^=study_worker][href$="_loader.js"]');
  // A worker starts once it holds the lock of its name.
  const worker = new Worker(`${loader?.href ?? ''}?timed`, { type: 'module', name: crypto.randomUUID() });
  const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await reply();

  const [text, length] = [new TextEncoder().encode(project), [] as number[]];
  for (let rest = text.length; rest > 0; rest >>= 7) length.push((rest & 127) | (rest > 127 ? 128 : 0));
  const first = new Uint8Array(
    await new Blob([Uint8Array.of(1, ...length), text, Uint8Array.from(request)]).arrayBuffer(),
  );

  const times: number[] = [];
  while (times.length <= rounds) {
    const start = performance.now();
    worker.postMessage(times.length === 0 ? first : Uint8Array.of(0, ...request));
    if ((await reply()) === null) throw new Error('The worker refused the request.');
    times.push(performance.now() - start);
  }
  return times;
}

/** The milliseconds from the start of a file's reading to its preview and to a ready dialog, and the longest between frames. */
export function timeImport(): { times: Promise<{ preview: number; ready: number; pause: number }> } {
  const measure = async () => {
    const nextFrame = () => new Promise(requestAnimationFrame).then(() => performance.now());
    const start = await new Promise<number>((resolve) => {
      // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its reader below.
      const read = FileReader.prototype.readAsArrayBuffer;
      FileReader.prototype.readAsArrayBuffer = function (file) {
        resolve(performance.now());
        read.call(this, file);
      };
    });

    let [last, pause, preview] = [start, 0, NaN];
    while (document.querySelector('dialog footer[aria-busy=false]') === null || Number.isNaN(preview)) {
      const now = await nextFrame();
      [last, pause] = [now, Math.max(pause, now - last)];
      if (Number.isNaN(preview) && document.querySelector('.mapping td') !== null)
        preview = (await nextFrame()) - start;
    }
    return { preview, ready: performance.now() - start, pause };
  };
  return { times: measure() };
}

export async function frames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export interface DragRecord {
  /** Each pointer move that changed the key: its y, and the frame that it came in. */
  moves: { y: number; frame: number }[];
  /** Each painting of the presence chart, with a hash of the replayed line. */
  paints: { frame: number; line: number }[];
}

/** Starts a record of how the presence chart follows the key `handle`. It slows painting, so time no frames after it. */
export function recordDrag(handle: Element): DragRecord {
  const record: DragRecord = { moves: [], paints: [] };

  // Input is delivered before a frame's callbacks, and this one is the first of them.
  let frame = 0;
  requestAnimationFrame(function count() {
    frame++;
    requestAnimationFrame(count);
  });
  let move = { y: NaN, frame };
  addEventListener('pointermove', (event) => (move = { y: event.clientY, frame: frame + 1 }), { capture: true });
  new MutationObserver(() => {
    if (record.moves.at(-1) !== move) record.moves.push(move);
  }).observe(handle, { attributeFilter: ['aria-valuenow'] });

  // The front canvas holds the target and the replayed line. That has two points to a pixel, so it is the longest path.
  const context = (find('.presence canvas + canvas') as HTMLCanvasElement).getContext('2d');
  if (context === null) throw new Error('The presence chart is not a 2D canvas.');
  const [clearRect, lineTo] = [context.clearRect.bind(context), context.lineTo.bind(context)];
  const beginPath = context.beginPath.bind(context);
  let paint = { frame, line: 0 };
  let [longest, points, hash] = [0, 0, 0];
  context.clearRect = (...box) => {
    record.paints.push((paint = { frame, line: 0 }));
    longest = 0;
    clearRect(...box);
  };
  context.beginPath = () => {
    [points, hash] = [0, 0];
    beginPath();
  };
  context.lineTo = (x, y) => {
    hash = Math.imul(Math.imul(hash, 31) + x, 31) + y;
    if (++points > longest) [longest, paint.line] = [points, hash];
    lineTo(x, y);
  };
  return record;
}
