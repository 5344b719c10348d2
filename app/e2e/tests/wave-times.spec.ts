// What the Spawn page says of a run is what happened in it.

import type { App } from '../support/app.ts';
import { spawnWith } from '../support/goals.ts';
import { Grid } from '../support/grid.ts';
import { sample, type Spawn } from '../support/project.ts';
import { confirmImport } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

const flat = (y: number) => ({ keys: [{ x: 0, y }] });

/** A minute of waves that each live for 20 s, and wait for the one before. */
function relay(spawn: Spawn) {
  Object.assign(spawn, { duration: 60, clock: 'up', director: null, hp_scale: flat(1) });
  spawn.enemies = [{ ...spawn.enemies[0], hp: 160, damage: 0 }];
  spawn.players = [{ ...spawn.players[1], dps: flat(10), spread: 0 }];
  spawn.events = [1, 2, 3, 4].map((count) => ({
    enemy: 'light_fighter',
    at: count === 1 ? 5 : 60,
    count,
    start: count === 1 ? 'at' : 'after_clear',
  }));
}

function latestDecision(app: App) {
  return app.page.locator('.log-rows .log-row').first();
}

test('a wave that follows has its measured time, and one that never fires is a finding', async ({ app, page }) => {
  await app.visitWith(sample(relay));
  await expect(app.finding('wave_too_late').getByRole('listitem')).toHaveText([/Event 4: in 100% of runs/]);
  await expect(page.locator('.events .name')).toHaveText(['Light Fighter', 'Light Fighter ×2', 'Light Fighter ×3']);

  const grid = await Grid.open(app, 'Events');
  await expect.poll(() => grid.texts('Time')).toEqual(['0:05', '0:25', '0:45', 'Never']);
  await app.tab('Results');
  const table = page.locator('.results table', { hasText: 'Spawn to last kill' });
  await expect(table.getByRole('rowheader')).toHaveText([/^0:05/, /^0:25/, /^0:45/, /^Never/]);
});

test('imported waves that wait for a clear all fire, and their names keep apart', async ({ app, page }) => {
  const enemies = ['Slime', 'Armoured Skeleton Captain', 'Bat'];
  const rows = Array.from({ length: 10 }, (_, index) => `${index + 1},${enemies[index % 3]},8,3`);
  await app.visit();
  await app.drop(app.write('waves.csv', ['Wave,Enemy,Count,Delay', ...rows].join('\n')));
  await app.dialog.getByLabel('A wave waits until the one before it is dead').check();
  await confirmImport(app);
  await app.settled();
  await expect(page.locator('.events .grip')).toHaveCount(10);
  await expect(app.finding('wave_too_late')).toBeHidden();

  const collisions = () =>
    page.locator('.events').evaluate((lane) => {
      const boxes = (selector: string) => [...lane.querySelectorAll(selector)].map((own) => own.getBoundingClientRect());
      const meet = (a: DOMRect, b: DOMRect) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const [names, grips, [area]] = [boxes('.name'), boxes('.grip'), boxes('.time-area')];
      const strays = names.filter((name) => name.left < area.left || name.right > area.right);
      const met = names.filter((name) => [...names, ...grips].some((other) => other !== name && meet(name, other)));
      return { hasNames: names.length >= 3, faults: strays.length + met.length };
    });
  for (const width of [1920, 1280, 1000]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(collisions).toEqual({ hasNames: true, faults: 0 });
  }
});

test('the log has enough digits to show its reasons', async ({ app, page }) => {
  await app.visitWith(
    sample((spawn) => {
      // The boss alone is 20.04% over the target, and the budget never reaches the cheapest cost.
      Object.assign(spawn.director, { initial_budget: 11.96, income: flat(0), target: flat(100), when_broke: 'wait' });
      spawn.director.interval = 4;
      spawn.enemies[3].points = 120.04;
      spawn.events = [{ enemy: 'warden', at: 1, count: 1 }];
    }),
  );
  await app.slider('Playhead').press('Home');
  for (const key of ['.', '.']) await page.keyboard.press(key);
  await expect(latestDecision(app)).toContainText('Has 11.96, needs 12 ');
  await page.keyboard.press('.');
  await expect(latestDecision(app)).toContainText(/Slowed down\s*20\.04% over target/);
});

for (const [kind, tick] of [
  ['on the page', 0.1],
  ['by a worker', 0.02],
] as const) {
  test(`a replay that is recorded ${kind} follows every edit`, async ({ app, page }) => {
    await app.visitWith(
      sample((spawn) => {
        spawn.tick = tick;
        Object.assign(spawn.director, { income: flat(0), skip: 1, skip_min: 1, skip_max: 1 });
      }),
    );
    await app.slider('Playhead').press('Home');
    await page.keyboard.press('ArrowRight');
    for (let budget = 101; budget <= 110; budget++) {
      if (budget % 3 === 0) for (const name of ['Budget', 'Spawn']) await app.goTo(name);
      if (budget % 4 === 0) await app.enter(app.field('Run'), String(budget));
      await app.enter(app.field('Initial budget'), String(budget));
      await expect(latestDecision(app).getByRole('cell').last()).toHaveText(String(budget));
    }
  });
}

test('a missed goal is among the findings of its page, until it is met', async ({ app, page }) => {
  await app.visitWith(spawnWith({ goals: [{ metric: 'spawn.average.survived', min: 0.5 }] }));
  const [findings, missed] = [page.locator('.findings'), app.finding('goal_unmet')];
  await expect(findings).not.toContainText('Nothing stands out');
  await expect(missed.getByRole('listitem')).toHaveText([/Average › Survive to the end \(≥ 50%\)” is 2[\d.]+%/]);
  await expect(findings.locator('.count')).toHaveText('1');

  await missed.locator('.finding').click();
  await app.enter(app.dialog.getByRole('textbox').first(), '10');
  await expect(findings).toContainText('Nothing stands out');
});

for (const [name, metric] of [
  ['Budget', 'budget.enemies.over'],
  ['Affixes', 'affixes.builds.B03.headroom'],
  ['Runs', 'runs.warrior.greedy.turns'],
]) {
  test(`a missed goal is among the findings of ${name}`, async ({ app }) => {
    await app.visitWith(Object.assign(sample(), { goals: [{ metric, min: 900 }] }));
    await expect(app.finding('goal_unmet')).toBeHidden();
    await app.goTo(name);
    await expect(app.finding('goal_unmet').getByRole('listitem')).toHaveText([/≥ 900/], { timeout: 60_000 });
  });
}
