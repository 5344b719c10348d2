import { readdirSync } from 'node:fs';

import type { Page } from '@playwright/test';

import { spawnCommand } from '../support/command.ts';
import { SAMPLE, SITE } from '../support/environment.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

const LOADER = /study_worker-\w+_loader\.js/;
const BINDINGS = readdirSync(SITE).find((name) => /^study_worker-[0-9a-f]+\.js$/.test(name));

/** Each metric's mean for each player, as the command gives them. */
function commandMeans(runs: number, seed: number): Record<string, number[]> {
  const players = sample().spawn.players.map(({ id }) => spawnCommand(SAMPLE, { player: id, runs, seed }));
  return Object.fromEntries(Object.keys(players[0]).map((name) => [name, players.map((own) => own[name].mean)]));
}

/** The Results tab's `<data>` values, a row at a time. They hold every bit of their means. */
async function pageMeans(page: Page) {
  await page.locator('.results[aria-busy=false]').waitFor({ timeout: 60_000 });
  const table = page.getByRole('table').filter({ hasText: 'By player' });
  const rows = await table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          [row.dataset.metric ?? '', [...row.querySelectorAll('data')].map(({ value }) => Number(value))] as const,
      ),
    );
  const all = await page.locator('.results data').evaluateAll((all) => all.map((data) => data.getAttribute('value')));
  return { byPlayer: Object.fromEntries(rows), all };
}

test('a seed gives the same bits in the command, in one worker and in eight', async ({ app, page }) => {
  const seeds = [1, 4_000_000_007];
  const expected = seeds.map((seed) => commandMeans(1000, seed));
  expect(expected[0]).not.toEqual(expected[1]);

  const measure = async (workers: number) => {
    await app.visit({ workers, runs: 1000 });
    await app.tab('Results');
    const results = [];
    for (const seed of seeds) {
      await app.enter(app.field('Seed'), String(seed));
      results.push(await pageMeans(page));
    }
    await expect.poll(() => page.workers()).toHaveLength(workers);
    return results;
  };
  const one = await measure(1);
  expect(one.map(({ byPlayer }) => byPlayer)).toEqual(expected);
  // This also covers the figures by phase and by event, which the command does not print.
  expect(await measure(8)).toEqual(one);
});

/** The first reply says that it is ready, so the third is lost in the midst of a study. */
const failing = (failure: string) => `
  import init from './${BINDINGS}';
  const post = postMessage;
  let replies = 0;
  self.postMessage = (...message) => {
    if (++replies === 3) setTimeout(() => { ${failure} });
    else post(...message);
  };
  await init();`;

const FAILURES = {
  'as it starts': `throw new Error('A failure made by the test');`,
  'with runs in hand': failing(`throw new Error('A failure made by the test');`),
  'without a word': failing('close();'),
};

for (const [when, body] of Object.entries(FAILURES)) {
  test(`a worker that fails ${when} is replaced, and no run is lost`, async ({ app, page, context }) => {
    let loads = 0;
    await context.route(LOADER, (route) =>
      ++loads === 1 ? route.fulfill({ contentType: 'text/javascript', body }) : route.continue(),
    );
    await app.visit({ runs: 1000 });
    await app.tab('Results');

    expect((await pageMeans(page)).byPlayer).toEqual(commandMeans(1000, 1));
    expect(loads).toBe(2);
  });
}

test('a long study streams its figures, and gives way to an edit', async ({ app, page }) => {
  await app.visit({ runs: 100_000 });
  await expect(page.getByText(/^Simulating… [1-9]/)).toBeVisible();
  await expect(app.headline('in_band').locator('data')).toBeVisible();

  await app.enter(app.field('Initial budget'), '300');
  await app.list('Runs').selectOption('200');
  const { path } = await app.save();
  expect(await app.figure('in_band')).toBe(spawnCommand(path, { runs: 200 }).in_band.mean);
});
