// The walk-through, in both languages, with the table and the words that its pages give.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { DOCS, LOCALES } from '../support/environment.ts';
import { expect, test } from '../support/test.ts';

const SLOW = { timeout: 60_000 };

for (const [language, name] of [
  ['en', 'walk-through.md'],
  ['ko', 'walk-through.ko.md'],
]) {
  test(`${name} can be followed`, async ({ app, page }) => {
    const text = readFileSync(join(DOCS, name), 'utf8');
    const messages = ['frame', 'goals', 'handover', 'tables']
      .map((own) => readFileSync(join(LOCALES, language, `${own}.ftl`), 'utf8'))
      .join('\n');
    const press = async (id: string, within = page.locator('body')) => {
      const label = new RegExp(`^${id} = (.*)`, 'm').exec(messages)?.[1] ?? id;
      expect(text.replaceAll('\n', ' ')).toContain(`**${label}**`);
      await app.button(label, within).first().click(SLOW);
    };

    await app.visit();
    if (language === 'ko') await app.button('한국어').click();
    await app.paste(/```csv\n(.*?)```/s.exec(text)?.[1] ?? '');
    await press('import', app.dialog);
    await expect(app.dialog).toBeHidden();
    expect((await app.spawn()).enemies[2]).toMatchObject({
      cost: 30,
      points: 35,
      hp: 120,
      damage: 4,
      from: 240,
      to: 840,
    });

    await press('baseline-pin');
    await press('baseline-pin-now');
    await app.headline('survived').locator('.goal-button').click();
    for (const keys of ['50', '\t', '70'])
      await (keys === '\t' ? page.keyboard.press('Tab') : page.keyboard.type(keys));
    await press('goal-confirm', app.dialog);

    await page.locator('.rail a').last().click();
    await expect(page.locator('[data-goal][aria-busy=false] .goal-status')).toHaveAttribute('data-status', 'missed');
    for (const id of ['propose', 'tuner-start', 'tuner-accept']) await press(id);
    await expect(page.locator('[data-goal][aria-busy=false] .goal-status')).toHaveAttribute('data-status', 'met', SLOW);

    await press('export');
    expect((await app.download(() => press('download-all'))).name).toMatch(/-export\.zip$/);
    await page.keyboard.press('Escape');
    await press('save-back');
    await expect(app.dialog).toBeVisible();
  });
}
