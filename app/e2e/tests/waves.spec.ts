import { Grid } from '../support/grid.ts';
import { sample } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

test('a timetable without a director spawns what it says', async ({ app, page }) => {
  // Nothing dies or does harm, so the most alive is the number spawned.
  await app.visitWith(
    sample((spawn) => {
      spawn.clock = 'up';
      spawn.events = [{ enemy: 'light_fighter', at: 60, count: 1 }];
      spawn.enemies[0] = { ...spawn.enemies[0], hp: 1e9, damage: 0 };
    }),
  );
  await page.getByRole('switch', { name: 'Director', exact: true }).click();
  await expect(app.headline('in_band')).toContainText('n/a');
  await app.slider('Events › Event 1 › Time').focus();
  const set = (name: string, text: string) => app.enter(app.field(name, app.selected), text);

  await set('Count', '3');
  await set('Repeat every', '10');
  await set('Repeat until', '2:00');
  expect(await app.figure('peak_alive'), 'seven firings, the one at 2:00 included').toBe(21);
  await set('Number of firings', '4');
  expect(await app.figure('peak_alive')).toBe(12);
  await set('Keep alive', '8');
  expect(await app.figure('peak_alive')).toBe(8);

  const spawn = await app.spawn();
  expect(spawn).not.toHaveProperty('director');
  expect(spawn.events).toMatchObject([{ at: 60, count: 3, every: 10, until: 120, times: 4, keep: 8 }]);
});

test('a wave can follow the one before it', async ({ app, page }) => {
  await app.visitWith(
    sample((spawn) => {
      spawn.clock = 'up';
      spawn.events = [
        { enemy: 'light_fighter', at: 60, count: 1, every: 10, times: 3 },
        { enemy: 'warden', at: 700, count: 1 },
      ];
    }),
  );
  await app.slider('Events › Event 2 › Time').focus();
  await app.list('Starts', app.selected).selectOption({ label: 'After previous' });
  await app.enter(app.field('Delay', app.selected), '10');
  expect((await app.spawn()).events[1]).toMatchObject({ start: 'after_end', delay: 10 });

  await app.slider('Playhead').press('Home');
  for (let step = 0; step < 9; step++) await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByRole('row', { name: /Event: Warden/ })).toContainText('1:30.0');
});

test('a wave far out of line with its neighbours is found', async ({ app }) => {
  await app.visitWith(
    sample((spawn) => {
      spawn.events = [60, 120, 180, 240, 300].map((at) => ({
        enemy: 'light_fighter',
        at,
        count: 2,
        every: 10,
        times: 5,
      }));
    }),
  );
  const finding = app.finding('wave_out_of_line');
  await expect(finding).toBeHidden();

  const grid = await Grid.open(app, 'Events');
  await grid.cell(2, 'Count').click();
  await grid.type('40');
  await expect(finding.getByRole('listitem')).toHaveText([/Light Fighter from 11:00/]);
});
