// The sample's names, which are in the page's language.

import { expect, test } from '../support/test.ts';

test('the untouched sample follows the language, with the same figures', async ({ app, page }) => {
  await app.visit();
  const survived = await app.figure('survived');
  await app.button('Medium Bomber').click();

  await app.button('한국어').click();
  await expect(app.selected).toContainText('중형 폭격기');
  await expect(page.locator('.save-state')).toHaveText('샘플');
  await expect(page.locator('.top-bar > button:disabled')).toHaveCount(2);
  expect(await app.figure('survived')).toBe(survived);

  await app.button('English').click();
  await expect(app.selected).toContainText('Medium Bomber');
  await expect(page.locator('.save-state')).toHaveText('Sample');
});

test('an edited sample keeps its names, and a new one has Korean names', async ({ app, page }) => {
  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  await app.button('한국어').click();
  await expect(app.field('체크 주기')).toBeVisible();
  expect(await app.project()).toMatchObject({ name: 'Starfall', spawn: { director: { initial_budget: 61 } } });

  await app.menu('샘플로 새 프로젝트 만들기');
  await expect(page.locator('#project-menu-button')).toHaveText('스타폴');
  expect((await app.spawn()).enemies[0]).toMatchObject({ id: 'light_fighter', name: '경전투기' });
});

test('a sample with a baseline keeps the names that were pinned', async ({ app, page }) => {
  await app.visit();
  await app.button('Pin baseline').click();
  await app.button('Pin the present state').click();
  await app.button('한국어').click();
  await expect(app.field('체크 주기')).toBeVisible();
  await expect(page.locator('#project-menu-button')).toHaveText('Starfall');
});

test.describe('a visit in Korean', () => {
  test.use({ locale: 'ko-KR' });

  test('gets Korean names, and its link is short and keeps them', async ({ app, page, stranger }) => {
    await page.goto(`${app.url}?workers=1#/affixes`);
    await expect(page.locator('main')).toContainText('200층');

    await app.button('공유').click();
    await app.button('링크 복사').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#/link/');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.length).toBeLessThan(500);
    await page.keyboard.press('Escape');

    await stranger.page.addInitScript("localStorage.setItem('ballast.language', 'en')");
    await stranger.page.goto(link);
    await expect(stranger.notice).toContainText('Opened 스타폴');
    expect((await stranger.save()).text).toBe((await app.save()).text);
  });
});
