import { Grid } from '../support/grid.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

test('the autosave survives a reload, even one straight after an edit', async ({ app, page }) => {
  await app.visit();
  const budget = app.field('Initial budget');
  await app.enter(budget, '61');
  await expect(page.locator('.save-state')).toHaveText('Saved');
  await page.reload();
  await expect(budget).toHaveValue('61');

  const expected = await app.project();
  expected.spawn.director.initial_budget = 62;
  await app.enter(budget, '62');
  await page.reload();
  await expect(budget).toHaveValue('62');
  expect(await app.project()).toEqual(expected);
});

test('a saved file opens to the same bytes, as a project of its own', async ({ app, page }) => {
  await app.visit();
  await app.enter(app.field('Skip chance'), '7');
  const saved = await app.download(() => app.menu('Save to a file'));
  expect(saved.name).toBe('starfall.ballast.json');
  await app.menu('New empty project');
  await expect(page.getByRole('heading', { name: 'This project has no enemies yet' })).toBeVisible();

  await app.saved();
  await app.drop(saved.path);
  await expect(app.field('Skip chance')).toHaveValue('7');
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Go back').click();
  await expect(page).toHaveTitle('Untitled · Ballast');
  expect(await app.project()).not.toHaveProperty('spawn');

  await app.openFile(saved.path);
  await expect(app.field('Skip chance')).toHaveValue('7');
  expect((await app.save()).text).toBe(saved.text);
});

test('a bad file is refused by its field, and the open project is untouched', async ({ app }) => {
  const changed = (change: Parameters<typeof sample>[0]) => JSON.stringify(sample(change));
  const files: [string, string, RegExp][] = [
    ['broken', '{\n  "format": 1,\n  "name": oops\n}', /broken at line 3/],
    ['cut', JSON.stringify(sample()).slice(0, 500), /ends too soon/],
    ['foreign', '{"version": 3}', /not a Ballast project/],
    ['newer', JSON.stringify({ ...sample(), format: 99 }), /“format” is 99/],
    ['interval', changed((spawn) => (spawn.director.interval = 0)), /Check interval \(spawn\.director\.interval\)/],
    ['duration', changed((spawn) => (spawn.duration = 1e12)), /Duration \(spawn\.duration\)/],
    ['count', changed((spawn) => (spawn.events[1].count = 1e9)), /Event 2 › Count/],
    ['text', changed((spawn) => Object.assign(spawn.enemies[0], { hp: 'a lot' })), /Light Fighter › HP.*be a number/],
  ];
  await app.visit();
  await app.enter(app.field('Initial budget'), '61');
  const before = await app.project();

  for (const [name, text, cause] of files) {
    // Dropped, other JSON would be looked through for a table.
    await (name === 'foreign'
      ? app.openFile(app.write('foreign.json', text))
      : app.drop(app.write(`${name}.json`, text)));
    await expect(app.notice).toContainText(`${name}.json was not opened`);
    await expect(app.notice).toContainText(cause);
  }
  expect(await app.project()).toEqual(before);
  await app.undo();
  await expect(app.button('Undo')).toBeDisabled();
});

test('a reversed window and an orphaned event are listed, saved and reopened', async ({ app, page }) => {
  await app.visit();
  const grid = await Grid.open(app, 'Enemies');
  await grid.cell(1, 'To').click();
  await grid.type('13:00');
  await grid.cell(3, 'Name').click();
  await app.button('Remove', grid.panel).click();
  const saved = await app.save();

  await app.menu('New from the sample');
  await expect(app.finding('window_reversed')).toBeHidden();
  await app.openFile(saved.path);
  await expect(app.finding('window_reversed')).toContainText('Medium Bomber starts at 12:00 and ends at 13:00.');
  await expect(app.finding('enemy_missing')).toContainText('no enemy has the ID “warden”');
  expect((await app.save()).text).toBe(saved.text);

  await app.finding('window_reversed').locator('.finding').click();
  await expect(app.field('Window closes', app.selected)).toBeFocused();
  await app.finding('enemy_missing').locator('.finding').click();
  await expect(app.list('Enemy', app.selected)).toBeFocused();

  await expect(page.locator('.save-state')).toHaveText('Saved');
  await page.reload();
  await app.settled();
  expect((await app.save()).text).toBe(saved.text);
});

test('an empty project exports, and offers an import or the sample', async ({ app }) => {
  await app.visit();
  const original = await app.spawn();
  await app.menu('New empty project');
  expect(JSON.parse((await app.export()).text)).toMatchObject({ has_spawn: false });

  await app.button('Import a table').click();
  await app.button('Try an example').click();
  await app.confirmImport();
  expect((await app.spawn()).enemies).toHaveLength(9);

  await app.undo();
  await app.button('Start from the sample').click();
  await app.settled();
  expect(await app.spawn()).toEqual(original);
});

test('blocked storage is shown, and the project can still be edited and saved', async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await app.visit();
  await expect(app.notice).toContainText('storage is blocked or full');

  await app.enter(app.field('Initial budget'), '61');
  expect((await app.spawn()).director.initial_budget).toBe(61);
  await expect(page.locator('.save-state')).toHaveText('Not saved');
});

test('Back, Forward and a reload follow the selection', async ({ app, page }) => {
  await app.visit();
  await app.button('Medium Bomber').click();
  const heading = app.selected.getByRole('heading');
  await expect(heading).toContainText('Medium Bomber');

  await page.goBack();
  await expect(app.selected).toBeHidden();
  await page.goForward();
  await expect(heading).toContainText('Medium Bomber');
  await page.reload();
  await expect(heading).toContainText('Medium Bomber');
});

test('a name that looks like HTML stays text', async ({ app, page }) => {
  const name = '<img src=x onerror=console.error(1)>';
  const project = sample(({ enemies, phases, players }) => {
    for (const row of [...enemies, ...phases, ...players]) row.name = name;
    enemies[0].points = 500;
  });
  await app.visitWith({ ...project, name });
  await app.settled();
  await expect(page).toHaveTitle(`${name} · Ballast`);
  await expect(app.finding('enemy_over_target')).toContainText(name);

  for (const tab of ['Enemies', 'Events', 'Results', 'Replay'] as const) {
    await app.tab(tab);
    await expect(page.getByRole('tabpanel')).toContainText(name);
    await expect(page.locator('img')).toHaveCount(0);
  }
  await app.drop(app.write('markup.csv', `Name,Cost\n${name},5\nToad,9\n`));
  await expect(app.dialog).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
});
