import { boxOf, type App } from '../support/app.ts';
import { Curves, expectClose, middleOf, named, pairs } from '../support/curves.ts';
import type { Key } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

const KEYS: Key[] = [100, 200, 400, 500, 900].map((y, index) => ({ x: index * 10, y }));
const BEZIER: Key[] = [
  { x: 0, y: 100, shape: 'bezier', out: 5 },
  { x: 20, y: 500, shape: 'bezier', in: 20, out: 20 },
  { x: 40, y: 900, in: 5 },
];

function open(app: App, keys = KEYS): Promise<Curves> {
  return Curves.open(app, named('XP', keys));
}

async function snapTo(app: App, across: string, up: string): Promise<void> {
  await app.page.getByRole('checkbox', { name: 'Snap to round values' }).check();
  await app.enter(app.field('Step across'), across);
  await app.enter(app.field('Step up'), up);
}

test('a double click adds a key and leaves the values as they were', async ({ app, page }) => {
  const keys = [...BEZIER.slice(0, 2), { ...BEZIER[2], shape: 'exponential' }, { x: 60, y: 1500 }];
  const curves = await open(app, keys);
  const [before, at] = [await curves.values(), await curves.scale(keys)];

  for (const { x, y } of [at(8, 1000), at(50, 300)]) await page.mouse.dblclick(x, y);
  expectClose(
    (await curves.keys()).map(({ x }) => x),
    [0, 8, 20, 40, 50, 60],
    0.2,
  );
  expectClose(await curves.values(), before, 1e-3);
});

test('a drag is one undo step, ends in the shape that it showed, and leaves a ghost', async ({ app, page }) => {
  const curves = await open(
    app,
    KEYS.map((key) => ({ ...key, shape: 'smooth' })),
  );
  const [before, at] = [await curves.keys(), await curves.scale(KEYS)];
  const line = (await curves.chart.locator('.curve-line').getAttribute('points')) ?? '';
  const picture = () =>
    curves.chart.locator('canvas + canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
  const atRest = await picture();

  await app.grab(curves.key(3));
  await page.mouse.move(at(24, 700).x, at(24, 700).y, { steps: 6 });
  await expect(curves.chart.locator('.ghost:not(.pinned)')).toHaveAttribute('points', line);
  await expect.poll(async () => (await picture()) === atRest).toBe(false);
  const [during, value] = [await picture(), await curves.key(3).getAttribute('aria-valuenow')];
  await page.mouse.up();

  const moved = (await curves.keys())[2];
  expect(moved.y).toBe(Number(value));
  expectClose([moved.x, moved.y / 25], [24, 28], 0.25);
  expect((await picture()) === during, 'the same picture during and after').toBe(true);
  await expect(curves.chart.locator('.ghost:not(.pinned)')).toHaveAttribute('points', line);

  await app.undo();
  expect(await curves.keys()).toEqual(before);
});

test('Escape takes a drag back', async ({ app, page }) => {
  const curves = await open(app);
  const { x, y } = await app.grab(curves.key(3));
  await page.mouse.move(x + 30, y - 30, { steps: 3 });
  await expect(curves.key(3)).not.toHaveAttribute('aria-valuenow', '400');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(pairs(await curves.keys())).toEqual(pairs(KEYS));
});

test('a box selects keys, which move together in snapped steps', async ({ app }) => {
  const curves = await open(app);
  await snapTo(app, '2', '50');
  const at = await curves.scale(KEYS);
  await curves.dragBetween(at(5, 650), at(25, 120));
  await expect(curves.inspector).toContainText('2 chosen');

  await curves.dragBetween(at(20, 400), at(24.4, 540));
  expect(pairs(await curves.keys())).toEqual([
    [0, 100],
    [14, 350],
    [24, 550],
    [30, 500],
    [40, 900],
  ]);
  await app.undo();
  expect(pairs(await curves.keys())).toEqual(pairs(KEYS));
});

test('Shift holds the axis that has moved less', async ({ app, page }) => {
  const curves = await open(app);
  const at = await curves.scale(KEYS);
  for (const [number, to] of [
    [2, at(16, 240)],
    [4, at(31, 750)],
  ] as const) {
    await app.grab(curves.key(number));
    await page.keyboard.down('Shift');
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.up('Shift');
  }
  const [, across, , up] = await curves.keys();
  expect([across.y, up.x]).toEqual([200, 30]);
  expectClose([across.x, up.y / 25], [16, 30], 0.25);
});

test('arrows nudge by a step, and by ten with Shift', async ({ app, page }) => {
  const curves = await open(app);
  await snapTo(app, '0.5', '5');
  await curves.key(2).click();
  for (const arrow of ['Shift+ArrowRight', 'ArrowLeft', 'Shift+ArrowUp', 'ArrowDown']) await page.keyboard.press(arrow);
  expect((await curves.keys())[1]).toMatchObject({ x: 14.5, y: 245 });
});

test('a value typed at a key is exported as it was typed', async ({ app, page }) => {
  const curves = await open(app);
  const popup = page.locator('.key-popup');
  await curves.key(2).click();
  await page.keyboard.press('Enter');
  await expect(app.field('Value', popup)).toBeFocused();
  await page.keyboard.type('137.5');
  await page.keyboard.press('Enter');
  await expect(popup).toBeHidden();
  await expect(curves.key(2)).toBeFocused();

  await curves.key(3).dblclick();
  await expect(app.field('Value', popup)).toBeFocused();
  await app.enter(app.field('Position', popup), '21.125');
  await expect(popup).toBeHidden();

  const { keys, samples, sample_from } = await curves.exported();
  expect(pairs(keys)).toEqual([
    [0, 100],
    [10, 137.5],
    [21.125, 400],
    [30, 500],
    [40, 900],
  ]);
  expect([sample_from, samples[10]]).toEqual([0, 137.5]);
});

test('keys are copied, deleted and pasted at the pointer', async ({ app, page }) => {
  const curves = await open(app);
  await snapTo(app, '1', '1');
  const at = await curves.scale(KEYS);
  await curves.key(2).click();
  await curves.key(3).click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+C');
  expect((await curves.clipboard()).trim().split(/\s+/)).toEqual(['10', '200', '20', '400']);

  await page.keyboard.press('Delete');
  expect(pairs(await curves.keys())).toEqual([
    [0, 100],
    [30, 500],
    [40, 900],
  ]);

  await page.mouse.move(at(4, 700).x, at(4, 700).y);
  await page.keyboard.press('ControlOrMeta+V');
  expect(pairs(await curves.keys())).toEqual([
    [0, 100],
    [4, 200],
    [14, 400],
    [30, 500],
    [40, 900],
  ]);
  await expect(app.dialog).toBeHidden();
});

test('each of the five shapes gives its values', async ({ app }) => {
  const curves = await open(app, [
    { x: 0, y: 100 },
    { x: 10, y: 400 },
    { x: 20, y: 100 },
  ]);
  await curves.key(1).click();
  const halfway = async (label: string, number: number) => {
    await app.list('To next key').selectOption({ label });
    const { keys, samples } = await curves.exported();
    expect(keys[0].shape).toBe(number);
    return samples[5];
  };
  expect(await halfway('Step', 1)).toBe(100);
  expect(await halfway('Exponential', 2)).toBeCloseTo(200, 3);
  expect(await halfway('Linear', 0)).toBe(250);
  const smooth = await halfway('Smooth', 3);
  expect(smooth, 'it levels off into the peak').toBeGreaterThan(250);
  expect(Math.max(...(await curves.values()))).toBe(400);

  await halfway('Bézier', 4);
  await app.enter(app.field('Slope out'), '8');
  await curves.key(2).click();
  await app.enter(app.field('Slope in'), '48');
  expect((await curves.exported()).samples[5]).toBeCloseTo(250 + (10 * (8 - 48)) / 8, 3);
});

test('joined handles turn together, and Alt breaks them', async ({ app, page }) => {
  const curves = await open(app, BEZIER);
  const isJoined = page.getByRole('checkbox', { name: 'Joined handles' });
  await curves.key(2).click();
  await expect(isJoined).toBeChecked();
  await app.drag(app.slider('Slope out'), 0, -25);
  const joined = (await curves.keys())[1];
  expect(joined.out).toBeGreaterThan(20);
  expect(joined).toMatchObject({ x: 20, y: 500, in: joined.out });

  const { x, y } = await app.grab(app.slider('Slope out'));
  await page.keyboard.down('Alt');
  await page.mouse.move(x, y + 50, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up('Alt');
  const broken = (await curves.keys())[1];
  expect(broken.in).toBe(joined.in);
  expect(broken.out).toBeLessThan(20);
  await expect(isJoined).not.toBeChecked();
  expect((await curves.exported()).keys.map((key) => key.broken)).toEqual([false, true, false]);

  await isJoined.check();
  const again = (await curves.keys())[1];
  expect(again.in).toBe(again.out);
});

test('a weighted handle changes its reach, and snaps', async ({ app, page }) => {
  const curves = await open(app, BEZIER);
  await snapTo(app, '2', '50');
  await curves.key(2).click();
  await page.getByRole('checkbox', { name: 'Weighted' }).check();
  const at = await curves.scale(BEZIER);

  await curves.dragBetween(await middleOf(app.slider('Slope out').locator('.grip')), at(30.4, 790));
  const key = (await curves.keys())[1];
  expectClose([key.out_weight ?? NaN, key.out ?? NaN, key.in ?? NaN], [0.5, 30, 30], 1e-6);
});

test('the view zooms, pans and frames all, and the keys stay', async ({ app, page }) => {
  const curves = await open(app);
  const start = await curves.placeOf(3);
  const gap = async () => (await curves.placeOf(4)).x - (await curves.placeOf(3)).x;
  const whole = await gap();

  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await gap()) / whole).toBeCloseTo(1.2, 2);
  const zoomed = await curves.placeOf(3);
  expectClose([zoomed.x, zoomed.y], [start.x, start.y], 1);

  const empty = { x: Math.round(start.x) - 60, y: Math.round(start.y) - 90 };
  await curves.dragBetween(empty, { x: empty.x + 40, y: empty.y + 20 }, 'right');
  await expect.poll(async () => (await curves.placeOf(3)).x - zoomed.x).toBeCloseTo(40, 0);
  expect((await curves.placeOf(3)).y - zoomed.y).toBeCloseTo(20, 0);

  await app.button('Frame all').click();
  await expect.poll(() => curves.placeOf(3)).toEqual(start);
  expect(pairs(await curves.keys())).toEqual(pairs(KEYS));
});

test('the log axis gives equal ratios equal room', async ({ app }) => {
  const curves = await open(
    app,
    [1, 10, 100, 1000].map((y, x) => ({ x, y })),
  );
  await app.button('Log axis').click();
  const rise = async (number: number) => (await curves.placeOf(number)).y - (await curves.placeOf(number + 1)).y;
  await expect.poll(async () => (await rise(1)) / (await rise(3))).toBeCloseTo(1, 1);

  await app.drag(curves.key(2), 0, -Math.round((await rise(2)) / 2));
  expectClose([(await curves.keys())[1].y], [Math.sqrt(1000)], 2);
});

test('keys typed at −1 and 29,132 are visible, and survive a reload', async ({ app, page }) => {
  const curves = await open(app);
  for (const [number, text] of [
    [1, '-1'],
    [5, '29,132'],
  ] as const) {
    await curves.key(number).click();
    await app.enter(app.field('Position', curves.inspector), text);
    await app.enter(app.field('Value', curves.inspector), text);
  }
  const expectVisible = () =>
    expect(async () => {
      const chart = await boxOf(curves.chart.locator('canvas[role=img]'));
      for (const { x, y } of [await curves.placeOf(1), await curves.placeOf(5)]) {
        expect(
          Math.min(x - chart.x, chart.x + chart.width - x, y - chart.y, chart.y + chart.height - y),
        ).toBeGreaterThan(0);
      }
    }).toPass({ timeout: 15_000 });
  await expectVisible();
  await page.reload();
  await expectVisible();

  const { keys, sample_from } = await curves.exported();
  expect(pairs(keys)).toEqual([[-1, -1], ...pairs(KEYS.slice(1, 4)), [29_132, 29_132]]);
  expect(sample_from).toBe(-1);
});

test('the keyboard alone selects, adds, types, deletes, zooms and frames', async ({ app, page }) => {
  const curves = await open(app);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  for (let tabs = 0; tabs < 40 && (await page.locator('.key:focus').count()) === 0; tabs++) await press('Tab');
  await expect(curves.key(1)).toBeFocused();

  await press(']');
  await expect(curves.key(2)).toBeFocused();
  await press('i');
  await expect(curves.key(3)).toBeFocused();
  expect((await curves.keys())[2]).toMatchObject({ x: 15, y: 300 });

  await press('Enter');
  await expect(app.field('Value', page.locator('.key-popup'))).toBeFocused();
  await page.keyboard.type('333');
  await press('Enter');
  await expect(curves.key(3)).toBeFocused();
  await press(']', 'Shift+BracketRight', 'Delete');
  expect(pairs(await curves.keys())).toEqual([
    [0, 100],
    [10, 200],
    [15, 333],
    [40, 900],
  ]);

  const start = await curves.placeOf(2);
  await press('-');
  await expect.poll(() => curves.placeOf(2)).not.toEqual(start);
  await press('f');
  await expect.poll(() => curves.placeOf(2)).toEqual(start);
});

test('the table follows its step, and totals the rounded values', async ({ app, page }) => {
  const curves = await open(app, [
    { x: 1, y: 10.5 },
    { x: 7, y: 19.5 },
  ]);
  await app.enter(app.field('Step'), '2');
  expect(await curves.values()).toEqual([10.5, 13.5, 16.5, 19.5]);
  const roundings = { Nearest: [11, 14, 17, 20], Down: [10, 13, 16, 19], 'Nearest, ties even': [10, 14, 16, 20] };
  for (const [label, values] of Object.entries(roundings)) {
    await app.list('Rounding').selectOption({ label });
    expect(await curves.values()).toEqual(values);
  }

  await expect(page.locator('.value-row[aria-rowindex="5"]').getByRole('cell')).toHaveText(['7', '20', '+4', '105']);
  expect(await curves.table()).toEqual([
    ['At', 'Value', 'Change', 'Total'],
    ['1', '10', '', '10'],
    ['3', '14', '4', '36'],
    ['5', '16', '2', '67'],
    ['7', '20', '4', '105'],
  ]);
  expect((await app.project()).curves[0]).toMatchObject({ step: 2, rounding: 'nearest_even' });
});

test('a formula replaces the keys, and a movement of its slider is one undo step', async ({ app, page }) => {
  const curves = await open(app);
  const power = (exponent: number) => Array.from({ length: 41 }, (_, x) => 100 + 800 * (x / 40) ** exponent);
  await app.list('Start from').selectOption({ label: 'Power' });
  await app.enter(app.field('Exponent'), '3');
  expectClose(await curves.values(), power(3), 0.8);
  const cubic = await curves.keys();

  const { x, y } = await app.grab(app.slider('Exponent'));
  await page.mouse.move(x + 50, y, { steps: 5 });
  await page.mouse.up();
  const exponent = Number(await app.field('Exponent').inputValue());
  expect(exponent).toBeGreaterThan(3);
  expectClose(await curves.values(), power(exponent), 0.8);

  await app.undo();
  expect(await curves.keys()).toEqual(cubic);
  await expect(app.field('Exponent')).toHaveValue('3');
});

test('an exponential through zero is refused, as a shape and as a formula', async ({ app, page }) => {
  const curves = await open(app, [
    { x: 0, y: 0 },
    { x: 10, y: 50 },
  ]);
  const before = await app.project();
  await curves.key(1).click();
  await app.list('To next key').selectOption({ label: 'Exponential' });
  await expect(app.notice).toContainText('needs values above zero at both ends');
  await expect(app.list('To next key')).toHaveValue('linear');

  await app.list('Start from').selectOption({ label: 'Exponential' });
  await expect(page.locator('.inspector .field-error')).toContainText('needs values above zero at both ends');
  expect(await app.project()).toEqual(before);
});

test('another curve is overlaid, and divides the edited one', async ({ app, page }) => {
  const curves = await Curves.open(
    app,
    named('HP', KEYS, 10),
    named('DPS', [
      { x: 0, y: 10 },
      { x: 40, y: 50 },
    ]),
  );
  const caption = page.locator('.caption').first();
  await app.list('Overlay').selectOption({ label: 'DPS' });
  await app.list('Ratio to').selectOption({ label: 'DPS' });
  await expect(page.getByRole('img', { name: 'HP ÷ DPS' })).toBeVisible();
  await snapTo(app, '10', '1');
  await curves.key(4).hover();
  await expect(caption.locator('span')).toHaveText(['HP 500', 'DPS 40']);
  await expect(page.locator('.caption').last()).toContainText('12.5 at 30');
  expectClose(
    (await curves.table()).slice(1).map((row) => Number(row[4])),
    [10, 10, 40 / 3, 12.5, 18],
    1e-3,
  );

  await app.button('Stop showing DPS').click();
  await expect(caption).not.toContainText('DPS');
});

test('a cliff and a reversal are pointed out', async ({ app, page }) => {
  const keys = [
    { x: 0, y: 100 },
    { x: 10, y: 200, shape: 'step' },
    { x: 20, y: 600 },
    { x: 30, y: 550 },
    { x: 40, y: 650 },
  ];
  await open(app, keys);
  const found = page.locator('.oddities').getByRole('listitem');
  await expect(found).toHaveText(['A cliff at 20: from 200 to 600.', 'It turns back by 50 from 20 to 30.']);

  await app.list('Start from').selectOption({ label: 'Linear' });
  await expect(found).toHaveCount(0);
});
