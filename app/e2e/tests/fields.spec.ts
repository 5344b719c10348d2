import { expect, test } from '../support/test.ts';

test.beforeEach(({ app }) => app.visit());

test('a draft commits on Enter or on leaving, and Escape restores', async ({ app, page }) => {
  const budget = app.field('Initial budget');
  await app.draft(budget, '75');
  await expect(app.button('Undo')).toBeDisabled();
  await page.keyboard.press('Escape');
  expect((await app.spawn()).director.initial_budget).toBe(50);
  await expect(budget).toHaveValue('50');

  await app.enter(budget, '1,200');
  await app.draft(app.field('Band'), '12.5');
  await page.keyboard.press('Tab');
  expect((await app.spawn()).director).toMatchObject({ initial_budget: 1200, feedback: { band: 0.125 } });

  await app.undo();
  await expect(app.field('Band')).toHaveValue('20');
  await app.undo();
  await expect(budget).toHaveValue('50');
  await expect(app.button('Undo')).toBeDisabled();
});

test('arrow keys step without float noise, and the label scrubs', async ({ app, page }) => {
  await app.field('Check interval').click();
  for (const key of ['ArrowUp', 'ArrowUp', 'Shift+ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  expect((await app.spawn()).director.interval).toBe(2.1);

  // 400 pixels cover the usual range, which is 0 to 500.
  await app.drag(page.locator('label', { hasText: 'Initial budget' }), 40);
  expect((await app.spawn()).director.initial_budget).toBe(100);
  await app.undo();
  expect((await app.spawn()).director).toMatchObject({ initial_budget: 50, interval: 2.1 });
});

test('9:30 is read on the clock that is shown', async ({ app }) => {
  await app.button('Medium Bomber').click();
  const closes = app.field('Window closes');
  await expect(closes).toHaveValue('6:00');
  await app.enter(closes, '9:30');
  expect((await app.spawn()).enemies[1].to).toBe(270);

  await app.list('Clock').selectOption({ label: 'Counts up' });
  await expect(closes).toHaveValue('4:30');
  await app.enter(closes, '9:30');
  expect((await app.spawn()).enemies[1].to).toBe(570);
});

test('a bad value is refused beside its field, and the project is unchanged', async ({ app, page }) => {
  const before = await app.project();
  const refusals: [string, string, RegExp][] = [
    ['Initial budget', 'lots', /“lots” is not a number/],
    ['Check interval', '0', /out of range/],
    ['Check interval', '0.05', /at least one tick/],
    ['Duration', '50000', /500,000 ticks, and the limit is 200,000/],
    ['Max alive', '9999', /from 1 to 5,?000/],
  ];
  for (const [name, text, message] of refusals) {
    const field = app.field(name);
    const value = await field.inputValue();
    await app.enter(field, text);
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await expect(field).toHaveAccessibleDescription(message);
    await expect(page.locator('.field', { has: field }).getByRole('alert')).toBeVisible();

    await page.keyboard.press('Escape');
    await expect(field).toHaveValue(value);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(await app.project()).toEqual(before);
  await expect(app.button('Undo')).toBeDisabled();
});

test('the Enter that ends a Hangul syllable does not commit', async ({ app, page, context }) => {
  await app.button('Light Fighter').click();
  const name = app.field('Name', app.selected);
  await app.draft(name, '');

  const input = await context.newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: '벌', selectionStart: 1, selectionEnd: 1 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Enter', windowsVirtualKeyCode: 229 });
  await input.send('Input.insertText', { text: '벌' });
  await expect(name).toHaveValue('벌');
  await expect(app.button('Undo')).toBeDisabled();

  await page.keyboard.press('Enter');
  expect((await app.spawn()).enemies[0].name).toBe('벌');

  // In a Hangul layout, the Z key gives ㅋ.
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyZ', key: 'ㅋ', modifiers: 2 });
  await expect(name).toHaveValue('Light Fighter');
});
