// The address holds each page's whole view.

import type { App } from '../support/app.ts';
import { Grid } from '../support/grid.ts';
import { RunsPage, smallGame } from '../support/runs.ts';
import { expect, test } from '../support/test.ts';

async function linkOf(app: App): Promise<string> {
  await app.button('Share').click();
  const link = await app.field('Link').inputValue();
  await app.page.keyboard.press('Escape');
  return link;
}

/** What is pressed, ticked and chosen on the page. */
async function choices(app: App): Promise<string[]> {
  // A class's card is a choice too, and its text is whole only when every bot has played.
  const card = app.page.locator('.headline[data-class][aria-pressed=true]');
  await expect(card.filter({ hasNotText: /wins \d.*Random bot \d.*Search bot \d/s })).toHaveCount(0, { timeout: 60_000 });
  const chosen = '[aria-pressed=true], [role=tab][aria-selected=true], label:has(:checked), option:checked';
  return app.page.locator('main').locator(chosen).allTextContents();
}

test('a link from Runs gives the same bot, ascension and win rate', async ({ app, stranger }) => {
  const runs = await RunsPage.visit(app);
  await app.page.locator('.conditions select').nth(1).selectOption('3');
  const won = await runs.won('warrior');

  await stranger.page.goto(await linkOf(app));
  await expect(stranger.list('Bot')).toHaveValue('greedy');
  await expect(stranger.page.locator('.conditions select').nth(1)).toHaveValue('3');
  await expect(stranger.page.locator('.headline[data-class=warrior][aria-busy=false] data')).toHaveAttribute(
    'value',
    String(won),
  );
});

test('ticked affixes outlast a visit to the pool, to another page, and a reload', async ({ app, page }) => {
  await page.goto(`${app.url}?workers=1#/affixes?view=Rolls`);
  await page.locator('.wanted').getByRole('checkbox').first().check();
  await page.locator('.odds dd').first().waitFor();
  const odds = await page.locator('.odds dd').allTextContents();
  expect(odds).not.toEqual([]);

  for (const view of ['Pool', 'Rolls']) await app.button(view, page.locator('.page-head')).click();
  await expect(page.locator('.odds dd')).toHaveText(odds);
  for (const name of ['Curves', 'Affixes']) await app.goTo(name);
  await expect(page.locator('.odds dd')).toHaveText(odds);
  await page.reload();
  await expect(page.locator('.odds dd')).toHaveText(odds);
});

test("the lab's question outlasts a reload", async ({ app, page }) => {
  const runs = await RunsPage.visit(app, smallGame());
  await runs.show('Fight lab');
  // One Jab a turn takes four turns, and with no Guard the three attacks cost 7 each.
  for (const card of ['Jab', 'Jab', 'Guard', 'Guard']) await app.button(`One fewer: ${card}`).click();
  const lost = page.locator('.lab-results[aria-busy=false] [data-metric=fight-hp-lost] data');
  await expect(lost).toHaveAttribute('value', '21');
  await page.reload();
  await expect(lost).toHaveAttribute('value', '21');
});

for (const name of ['spawn', 'budget', 'affixes', 'runs', 'tune']) {
  test(`each view of ${name} comes back from a reload, and the last from a link`, async ({ app, page, stranger }) => {
    test.slow();
    await page.goto(`${app.url}?workers=1#/${name}?${name === 'runs' ? 'bot=Greedy&runs=20' : 'runs=200'}`);
    const views = page.locator('.page-head .toggle, [role=tab]');
    await views.first().waitFor();
    for (const index of [(await views.count()) - 1, 1]) {
      await views.nth(index).click();
      const chosen = await choices(app);
      await page.reload();
      await expect.poll(() => choices(app)).toEqual(expect.arrayContaining(chosen));
    }
    await stranger.page.goto(await linkOf(app));
    await expect.poll(() => choices(stranger)).toEqual(expect.arrayContaining(await choices(app)));
  });
}

test("a grid's order and filter outlast a reload", async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  for (let times = 0; times < 2; times++) await grid.panel.getByRole('columnheader').getByText('HP').click();
  await grid.panel.getByRole('searchbox').fill('light');
  const first = (await grid.cell(0, 'Name').textContent()) ?? '';
  await page.reload();
  await expect(grid.panel.getByRole('searchbox')).toHaveValue('light');
  await expect(grid.panel.locator('[aria-sort=descending]')).toContainText('HP');
  await expect(grid.cell(0, 'Name')).toHaveText(first);
});

test('a sweep outlasts a reload', async ({ app, page }) => {
  await page.goto(`${app.url}?workers=1#/tune?view=Sweep&runs=50`);
  await page.locator('.levers .toggle').first().click({ timeout: 60_000 });
  await app.enter(app.field('To').first(), '999');
  await page.reload();
  await expect(app.field('To').first()).toHaveValue('999');
});

test('a selection does not take a reload to another view', async ({ app, page }) => {
  await page.goto(`${app.url}?workers=1#/affixes?view=Grades`);
  await page.getByRole('gridcell').first().click();
  await app.button('Rolls', page.locator('.page-head')).click();
  await page.reload();
  await expect(page.locator('.odds')).toBeVisible();
});

test('values that no control could give are left out', async ({ app, page }) => {
  await page.goto(`${app.url}?workers=1#/runs?view=Maps&act=0&map=-1&runs=4000000000&bot=Nobody&lab={`);
  await expect(app.list('Bot')).toHaveValue('search');
  await expect(page).toHaveURL(/#\/runs\?view=Maps$/);
});

test('a new address is followed though the page writes its own before the event comes', async ({ app, page }) => {
  await app.visit();
  await page.evaluate(() => {
    const own = location.href;
    location.hash = '#/budget';
    history.replaceState(null, '', own);
  });
  await expect(page.locator('main.budget')).toBeVisible();
});
