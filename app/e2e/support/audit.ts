// Checks that any part of the page must pass.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

import { LOCALES } from './environment.ts';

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

/** The message ids, placeholders and NaNs in the page's wording. */
export async function strayWording(page: Page): Promise<string[]> {
  const ids = messageIds();
  const families = new Set([...ids].map((id) => id.split('-')[0]));
  // An id that is in neither language has the shape of its family's: `metric-in_band`, `legend-target.help`.
  const isId = (word: string) => ids.has(word) || (families.has(word.split('-')[0]) && /_|\.\w/.test(word));
  const text = await wording(page);
  return [...(text.match(/\b[a-z]+-[\w-]+(\.\w+)?/g)?.filter(isId) ?? []), ...(text.match(/\{\s*\$.*|\bNaN\b/g) ?? [])];
}

/** What axe finds serious or critical within the selector `part`. */
export async function seriousViolations(page: Page, part: string): Promise<string[]> {
  // The legacy mode opens no second page, and the dashboard has no frames that would need one.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.include(part).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ''}`));
}
