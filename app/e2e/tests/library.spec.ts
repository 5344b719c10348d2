// Work that cannot be lost: several projects, earlier autosaves, two tabs, a failing store and a crash.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { App } from '../support/app.ts';
import { FORMAT_1 } from '../support/environment.ts';
import { pin, records, showProjects, type Records } from '../support/library.ts';
import { sample, type Project } from '../support/project.ts';
import { saveBack } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

const budget = (app: App) => app.field('Initial budget');

async function setBudget(app: App, value: string): Promise<void> {
  await app.enter(budget(app), value);
  await app.saved();
}

test('projects are duplicated, renamed, deleted and brought back, each with its own baselines', async ({
  app,
  page,
}) => {
  await app.visit();
  await pin(app, 'Monday');
  await setBudget(app, '61');
  await showProjects(app);
  await app.button('Duplicate: Starfall').click();
  await app.button('Open: Starfall copy').click();
  await expect(page.locator('#baseline-menu-button')).toHaveText('vs Monday');
  await setBudget(app, '62');

  await app.menu('New empty project');
  await expect(page.locator('#baseline-menu-button')).toHaveText('Pin baseline');
  const rows = await showProjects(app);
  await app.enter(app.field('Project name', app.dialog), 'Tide');
  await expect(rows).toHaveCount(3);
  await app.button('Delete: Tide').click();
  await expect(page).toHaveTitle('Starfall copy · Ballast');
  await app.button('Undo', app.dialog).click();
  await expect(rows).toHaveCount(3);
  await expect(page).toHaveTitle('Tide · Ballast');

  await app.button('Delete: Starfall copy').click();
  await app.button('Erase for good: Starfall copy').click();
  await app.button('Press again to erase: Starfall copy').click();
  await expect(app.dialog).not.toContainText('Starfall copy');
  expect(JSON.stringify(await records(app))).not.toContain('Starfall copy');

  await app.button('Open: Starfall').click();
  await expect(app.dialog).toBeHidden();
  await page.reload();
  await expect(budget(app)).toHaveValue('61');
  await expect(page.locator('#baseline-menu-button')).toHaveText('vs Monday');
});

test('a save that cannot be read is never replaced, and an earlier autosave restores it', async ({ app, page }) => {
  await app.visit();
  await setBudget(app, '61');
  await setBudget(app, '62');
  const damaged = { text: '{"format": 1, "name": "Star', revision: 2, saved: 0 };
  const [key] = Object.keys(await records(app)).filter((key) => key.endsWith('/project'));
  await records(app, { [key]: damaged });

  await page.reload();
  await expect(app.notice).toContainText('could not be opened');
  expect((await app.download(() => app.button('Download', app.notice).click())).text).toBe(damaged.text);
  await setBudget(app, '63');
  expect((await records(app))[key]).toEqual(damaged);

  const row = (await showProjects(app)).last();
  await app.button('Open: Starfall', row).click();
  await expect(app.dialog.getByRole('alert')).toContainText('ends too soon');
  await app.button('Earlier autosaves: Starfall', row).click();
  await row.locator('.library-earlier button').click();
  await expect(budget(app)).toHaveValue('61');
  await expect(await showProjects(app)).toHaveCount(3);
});

test('a table that becomes a new project leaves the one that was worked on', async ({ app, page }) => {
  await app.visit();
  await setBudget(app, '61');
  await app.drop(app.write('pond.csv', 'Name,Cost\nNewt,5\nToad,9\n'));
  await app.confirmImport();
  await expect(page).toHaveTitle('pond · Ballast');
  await expect(app.button('Save back')).toBeVisible();
  await app.button('Go back').click();
  await expect(budget(app)).toHaveValue('61');
});

test('two tabs follow each other', async ({ app }) => {
  const other = await app.newTab();
  await app.visit();
  await other.visit();
  await setBudget(app, '61');
  await expect(budget(other)).toHaveValue('61');
  await expect(other.notice).toContainText('Another tab changed this project');

  await other.enter(other.field('Skip chance'), '7');
  await expect(app.field('Skip chance')).toHaveValue('7');
  await expect(await showProjects(app)).toHaveCount(1);
});

test("a tab that missed another's save keeps both versions", async ({ app, context }) => {
  await context.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
  const other = await app.newTab();
  await app.visit();
  await other.visit();
  await setBudget(app, '61');
  await setBudget(app, '62');
  await other.enter(budget(other), '70');
  await expect(other.notice).toContainText('Another tab saved Starfall first');
  await other.saved();
  await setBudget(app, '63');

  for (const [tab, name, value] of [
    [app, 'Starfall', '63'],
    [other, 'Starfall copy', '70'],
  ] as const) {
    await tab.page.reload();
    await expect(tab.page).toHaveTitle(`${name} · Ballast`);
    await expect(budget(tab)).toHaveValue(value);
  }
});

test('a full store is shown with a download, and saving goes on once there is room', async ({ app, page }) => {
  await app.visit();
  await setBudget(app, '61');
  await page.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (!window.hasRoom) throw new DOMException('There is no room.', 'QuotaExceededError');
      return put.apply(this, given);
    };
  }`);

  await app.enter(budget(app), '62');
  await expect(app.notice).toContainText('storage is blocked or full');
  await expect(page.locator('.save-state')).toHaveText('Not saved');
  const { text } = await app.download(() => page.locator('.rescue').click());
  expect((JSON.parse(text) as Project).spawn.director.initial_budget).toBe(62);

  await app.menu('New empty project');
  await expect(app.notice).toContainText('Undo brings it back');
  await app.undo();
  await expect(budget(app)).toHaveValue('62');

  await page.evaluate('window.hasRoom = true');
  await setBudget(app, '63');
  await page.reload();
  await expect(budget(app)).toHaveValue('63');
});

test('after a crash the page offers the project, with the edit that was not saved', async ({
  app,
  page,
  complaints,
}) => {
  await app.visit();
  await page.evaluate(`IDBObjectStore.prototype.put = () => { throw new Error('A failure made by the test'); }; 0`);
  await app.enter(budget(app), '61');
  // Leptos panics where it cannot make an element.
  await page.evaluate(`{
    const { createElement } = Document.prototype;
    Document.prototype.createElement = function (tag) {
      if (tag === 'pre') throw new Error('A failure made by the test');
      return createElement.call(this, tag);
    };
  }`);
  await app.button('Export').click();

  const crash = page.getByRole('alertdialog');
  await expect(crash).toContainText('Ballast has stopped');
  const { name, text } = await app.download(() => crash.getByRole('link').click());
  expect([name, (JSON.parse(text) as Project).spawn.director.initial_budget]).toEqual(['starfall.ballast.json', 61]);
  await page.close();
  expect(complaints.splice(0).join()).toContain('panicked');
});

test("a team's file beside the site opens by default, and a new version is offered", async ({ app, page, site }) => {
  const publish = (value: number) => {
    const project = sample((spawn) => (spawn.director.initial_budget = value));
    site.replaced.set('project.ballast.json', JSON.stringify({ ...project, name: 'Tide' }));
  };
  publish(71);
  await app.visit();
  await expect(page).toHaveTitle('Tide · Ballast');
  publish(72);
  await page.reload();
  await expect(budget(app)).toHaveValue('72');

  await setBudget(app, '61');
  publish(73);
  await page.reload();
  await expect(budget(app)).toHaveValue('61');
  await app.button('Open', app.notice).click();
  await expect(budget(app)).toHaveValue('73');

  site.replaced.set('project.ballast.json', '{"format": 1, "name": ');
  await page.reload();
  await expect(app.notice).toContainText('project.ballast.json was not opened');
});

test('an autosave of format 1 opens with its baseline, linked file and playtest', async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(join(FORMAT_1, 'autosave.json'), 'utf8')) as Records;
  await app.visit();
  await records(app, stored);
  await page.reload();
  await expect(page).toHaveTitle('Tide · Ballast');
  const project = Object.entries(stored).find(([key]) => key.endsWith('/project'))?.[1].text as string;
  expect(JSON.parse((await app.save()).text)).toMatchObject(JSON.parse(project) as Record<string, unknown>);
  expect((await saveBack(app)).toString()).toContain('Newt,6,');

  await app.button('Share').click();
  await app.button('Write the report').click();
  await expect(page.locator('.document')).toContainText(/against “Monday”.*Newt › Cost\s*5\s*6.*Newts were too cheap/s);
  await app.goTo('Runs');
  await app.button('Playtest').click();
  await expect(app.button('End turn')).toBeVisible();
  await showProjects(app);
  await app.button('Earlier autosaves: Tide').click();
  await app.dialog.locator('.library-earlier button').first().click();
  await expect(page).toHaveTitle(/^Tide \(/);
});
