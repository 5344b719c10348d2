// A curve's table has the values that came in, and those that go out.

import { Curves, named } from '../support/curves.ts';
import type { Key } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

const LINE = named('XP', [
  { x: 1, y: 100 },
  { x: 100, y: 100_000 },
]);

function columns(values: number[]): string {
  return ['Level\tGold', ...values.map((value, index) => `${index + 1}\t${value}`)].join('\n');
}

test('pasted values are kept', async ({ app }) => {
  const curves = await Curves.open(app, LINE);
  const values = [0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 355_000];
  await app.paste(columns(values));
  await app.button('Add as a new curve').click();
  await app.button('Dismiss').click();
  expect(await curves.values()).toEqual(values);
});

test('the total of 500 pasted levels does not depend on the step', async ({ app, page }) => {
  await Curves.open(app, LINE);
  await app.paste(columns(Array.from({ length: 500 }, (_, index) => 100 * (index + 1))));
  await app.button('Add as a new curve').click();
  await expect(page.locator('.grand-total')).toHaveText('Total to 500: 12,525,000');
  await app.enter(app.field('Step'), '10');
  await expect(page.locator('.grand-total')).toHaveText('Total to 500, in steps of 1: 12,525,000');
});

test('a formula gives its equation at every level, or else a few keys', async ({ app, page }) => {
  const curves = await Curves.open(app, LINE);
  await app.list('Start from').selectOption({ label: 'Power' });
  await app.enter(app.field('Exponent'), '1.5');
  await app.list('Rounding').selectOption({ label: 'Down' });
  await expect(page.locator('.equation')).toHaveText('y = 100 × x^1.5');
  const equation = Array.from({ length: 100 }, (_, index) => Math.floor(Math.sqrt(10_000 * (index + 1) ** 3)));
  expect(await curves.values()).toEqual(equation);

  await page.getByRole('checkbox', { name: 'Exact in every row' }).uncheck();
  expect((await curves.keys()).length).toBeLessThan(10);
});

test("an Unreal table's interpolation is asked for", async ({ app }) => {
  const curves = await Curves.open(app, LINE);
  await app.drop(app.write('Health.csv', '---,0,2,4\nHealth,0,8,40\n'));
  await expect(app.button('Add as a new curve')).toBeDisabled();
  await app.dialog.getByRole('radio', { name: 'Constant' }).check();
  await app.button('Add as a new curve').click();
  await app.button('Dismiss').click();
  expect(await curves.values()).toEqual([0, 0, 8, 8, 40]);
});

test('a curve that repeats says so to Unity, and rows that a float cannot hold are named', async ({ app, page }) => {
  const keys = [
    { x: 1, y: 123_456_789 },
    { x: 3, y: 5 },
  ];
  const curves = await Curves.open(app, named('XP', keys));
  await app.list('Before its keys').selectOption({ label: 'Repeat' });
  await app.button('To an engine…').click();
  await app.button('Copy: Unity, by the clipboard').click();
  await expect(app.dialog).toContainText('Copied.');
  expect(await curves.clipboard()).toContain('"m_PreInfinity":1,"m_PostInfinity":2');
  await expect(page.locator('[data-format=format-godot]')).toContainText('first 123,456,792 for 123,456,789 at 1');
  await expect(page.locator('[data-format=format-csv]')).toContainText('every row as in the table');
});

test('degenerate curves are drawn at finite places, on either axis and over one another', async ({ app, page }) => {
  const shapes: Key[][] = [
    [{ x: 0, y: 0 }],
    [
      { x: -1e30, y: 1e-30, shape: 'exponential' },
      { x: 1e30, y: 1e30 },
    ],
    [
      { x: 0, y: 1, shape: 'bezier', out: 1e18 },
      { x: 1e-30, y: 1 + 1e-13, in: -1e18 },
    ],
    [
      { x: 1e15, y: -1e30, shape: 'smooth' },
      { x: 1e15 + 10, y: 0, shape: 'smooth' },
      { x: 1e15 + 20, y: -1e-30 },
    ],
  ];
  const curves = await Curves.open(app, ...shapes.map((keys, index) => named(`Odd${index}`, keys)));
  // The browser logs each coordinate that is no number, which fails a test too.
  const expectFinite = async () => expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|[ ("]-?inf\b/);
  for (const index of shapes.keys()) {
    await page.locator('.curve-list .pane > button').nth(index).click();
    await app.list('After its keys').selectOption({ label: 'Ping-pong' });
    await page.locator('#divisor').selectOption({ index: (index % 3) + 1 });
    for (const key of [']', '-', '=', 'f']) {
      await curves.chart.press(key);
      await app.button('Log axis').click();
      await expectFinite();
    }
  }

  await app.paste('x\ty\n-1e308\t-1e308\n1e308\t1e308');
  await expect(app.dialog).toContainText('“-1e308” is not a usable number');
});

test("a table's step is in seconds only along time", async ({ app, page }) => {
  await app.visit();
  await app.goTo('Curves');
  const unit = page.locator('#values-step ~ .suffix');
  const choose = (name: RegExp) => page.locator('.curve-list').getByRole('button', { name }).first().click();
  await choose(/Income/);
  await expect(unit).toHaveText('s');

  const free = { keys: [1, 5].map((x) => ({ x, y: 10 * x })) };
  const budget = { items: { curve: { growth: 'free', free } } };
  await app.openFile(app.write('tiers.ballast.json', JSON.stringify({ format: 1, budget })));
  await app.goTo('Curves');
  await expect(page.locator('#values-step')).toBeVisible();
  await expect(unit).toHaveCount(0);
});
