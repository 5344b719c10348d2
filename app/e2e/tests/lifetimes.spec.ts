// What is under way when its view goes.

import { visitData } from '../support/budget.ts';
import { Curves, named } from '../support/curves.ts';
import { expect, test } from '../support/test.ts';

test("a goal's dialog may be closed before its first frame", async ({ app, page }) => {
  await app.visit();
  await page.evaluate(async () => {
    document.querySelector<HTMLElement>('.goal-button')?.click();
    while (document.querySelector('dialog[open]') === null) await Promise.resolve();
    document.querySelector<HTMLElement>('dialog header button')?.click();
    await new Promise(requestAnimationFrame);
  });
  await expect(app.dialog).toBeHidden();
  await app.enter(app.field('Initial budget'), '61');
  await app.saved();
});

test('a held key ends its drag when its curve is undone', async ({ app, page }) => {
  const keys = [1, 5, 10].map((x) => ({ x, y: x * x }));
  const curves = await Curves.open(app, named('Price', keys));
  const before = await app.project();
  await app.button('Duplicate').click();
  await expect(page.locator('h1')).toContainText('copy');
  const { x, y } = await app.grab(curves.key(2));
  await page.keyboard.press('ControlOrMeta+Z');
  await page.mouse.move(x + 30, y - 30, { steps: 3 });
  await page.mouse.up();
  expect(await app.project()).toEqual(before);
});

test('a drag ends where it is when its page is left, as one step that is saved', async ({ app, page }) => {
  await visitData(app);
  await app.goTo('Overview');
  await page.waitForTimeout(500);
  await app.goTo('Budget');
  const before = await app.project();
  const { x, y } = await app.grab(app.slider('Curve at 3'));
  await page.mouse.move(x, y - 20, { steps: 3 });
  const reached = await app.project();
  await page.goBack();
  await expect(page.locator('.frame')).toHaveAttribute('data-page', 'overview');
  await page.mouse.move(x, y - 60, { steps: 3 });
  await app.saved();
  await page.mouse.up();

  expect(reached).not.toEqual(before);
  expect(await app.project()).toEqual(reached);
  await app.undo();
  expect(await app.project()).toEqual(before);
});
