// A walk through part of the page, checked for wording and accessibility in both languages and both themes.

import type { App } from './app.ts';
import { seriousViolations, strayWording } from './audit.ts';
import { expect, test } from './test.ts';

/** Checks what is shown now, within the selector `part`. */
export type Inspect = (part: string) => Promise<void>;

/** `prepare` runs in English, and `tour` in either language. `subject` is such as "the page is". */
export function testTour(
  subject: string,
  prepare: (app: App) => Promise<unknown>,
  tour: (app: App, inspect: Inspect) => Promise<void>,
): void {
  for (const [language, colorScheme] of [
    ['English', 'light'],
    ['Korean', 'dark'],
  ] as const) {
    test(`${subject} worded and accessible in ${language}, ${colorScheme}`, async ({ app, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await prepare(app);
      if (language === 'Korean') await app.button('한국어').click();

      const found = new Set<string>();
      await tour(app, async (part) => {
        for (const fault of [...(await strayWording(page)), ...(await seriousViolations(page, part))]) found.add(fault);
      });
      expect([...found]).toEqual([]);
    });
  }
}
