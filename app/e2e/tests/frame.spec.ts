import type { App } from '../support/app.ts';
import { seriousViolations, strayWording } from '../support/audit.ts';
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
    await cell.or(page.locator('.results[aria-busy=false], .log-files')).waitFor();
    if (await cell.isVisible()) await cell.click();
    await inspect('.dock, .inspector .selected');
  }

  await page.getByRole('button', { name: /^(Import|가져오기)$/ }).click();
  await inspect('dialog');
  await app.drop(app.write('odd.csv', 'Name;Cost;HP;Mood\nNewt;5;1,250;a\nToad;x;2,500;b\nCroc;9;3,000;c\nEel;4;;d\n'));
  await page.locator('.question').waitFor();
  await inspect('dialog');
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
    await app.visitWith(TROUBLED);
    if (language === 'Korean') await app.button('한국어').click();

    await tour(app, async () => {
      expect(await strayWording(page)).toEqual([]);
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
      for (const violation of await seriousViolations(page, part)) found.add(violation);
    });
    expect([...found]).toEqual([]);
  });
}
