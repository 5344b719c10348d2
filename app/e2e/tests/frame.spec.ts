import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

import type { App } from '../support/app.ts';
import { LOCALES } from '../support/environment.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

/** A project with findings and errors, so that these are looked at too. */
const TROUBLED = sample(({ enemies, events }) => {
  enemies[0].points = 90;
  enemies[1].to = 60;
  events[0].enemy = 'gone';
});

/** Shows each tab and both stages of an import, in either language. `inspect` is told the part that is new. */
async function tour(app: App, inspect: (part: string) => Promise<void>): Promise<void> {
  const { page } = app;
  await app.settled();
  await page.locator('.presence .key').nth(2).click();
  await inspect('html');

  for (const tab of (await page.getByRole('tab').all()).slice(1)) {
    await tab.click();
    const cell = page.getByRole('gridcell').first();
    await cell.or(page.locator('.results[aria-busy=false]')).waitFor();
    if (await cell.isVisible()) await cell.click();
    await inspect('.dock, .inspector .selected');
  }

  await page.getByRole('button', { name: /^(Import|가져오기)$/ }).click();
  await inspect('dialog');
  await app.drop(app.write('odd.csv', 'Name;Cost;HP;Mood\nNewt;5;1,250;a\nToad;x;2,500;b\nCroc;9;3,000;c\nEel;4;;d\n'));
  await page.locator('.question').waitFor();
  await inspect('dialog');
}

/** A message that is missing shows as its id. Ids of one word cannot be told from words. */
function messageIds(): Set<string> {
  const folder = join(LOCALES, 'en');
  const text = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  return new Set(text.join('\n').match(/^\w+-[\w-]+(?= =)/gm));
}

/** All that is shown, read out or given as a tip. */
function wording(page: Page): Promise<string> {
  return page.evaluate(() => {
    const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'data-tip', 'placeholder'];
    const texts = [...document.querySelectorAll('body :not(script, noscript)')].flatMap((element) => [
      ...attributes.map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ]);
    return texts.join('\n');
  });
}

test('the theme follows the system until it is switched', async ({ app, page }) => {
  const isDark = async () => {
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    return Number(/\d+/.exec(colour)?.[0]) < 128;
  };
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.visit();
  expect(await isDark()).toBe(true);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(isDark).toBe(false);

  await app.button('Use the dark theme').click();
  await expect.poll(isDark).toBe(true);
  await page.reload();
  await expect(app.button('Use the light theme')).toBeVisible();
  expect(await isDark()).toBe(true);
});

test('the language switches with the project and its history kept', async ({ app, page }) => {
  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  await app.button('한국어').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await app.enter(app.field('체크 주기'), '2');
  await page.keyboard.press('ControlOrMeta+Z');
  expect((await app.spawn()).director).toMatchObject({ initial_budget: 61, interval: 1 });

  await page.reload();
  await expect(app.field('체크 주기')).toBeVisible();
  await app.button('English').click();
  await expect(app.field('Initial budget')).toHaveValue('61');
});

for (const language of ['English', 'Korean']) {
  test(`no message id or placeholder shows in ${language}`, async ({ app, page }) => {
    const ids = messageIds();
    const families = new Set([...ids].map((id) => id.split('-')[0]));
    // An id that is in neither language has the shape of its family's: `metric-in_band`, `legend-target.help`.
    const isId = (word: string) => ids.has(word) || (families.has(word.split('-')[0]) && /_|\.\w/.test(word));
    await app.visitWith(TROUBLED);
    if (language === 'Korean') await app.button('한국어').click();

    await tour(app, async () => {
      const text = await wording(page);
      expect(text.match(/\b[a-z]+-[\w-]+(\.\w+)?/g)?.filter(isId) ?? []).toEqual([]);
      expect(text.match(/\{\s*\$.*|\bNaN\b/g)).toBeNull();
    });
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ app, page }) => {
    // Reduced motion keeps colours from being measured halfway through a transition.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await app.visitWith(TROUBLED);

    const found = new Set<string>();
    await tour(app, async (part) => {
      // The legacy mode opens no second page, and the dashboard has no frames that would need one.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      const { violations } = await axe.include(part).analyze();
      for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')) {
        for (const node of nodes) found.add(`${id}: ${node.html} ${node.failureSummary ?? ''}`);
      }
    });
    expect([...found]).toEqual([]);
  });
}
