import { boxOf, type App } from '../support/app.ts';
import { sample, type Spawn } from '../support/project.ts';
import { expect, test } from '../support/test.ts';

async function playhead(app: App): Promise<number> {
  return Number(await app.slider('Playhead').getAttribute('aria-valuenow'));
}

/** The log's rows, latest first. */
function log(app: App) {
  return app.page.locator('.log-rows').getByRole('row');
}

/** A director with no luck in it: 10 to start with, 1 a second, and one enemy that costs 10. */
function pauper(spawn: Spawn): void {
  Object.assign(spawn, { clock: 'up', events: [], enemies: [{ ...spawn.enemies[0], cost: 10, from: 2, to: 840 }] });
  Object.assign(spawn.director, { initial_budget: 10, skip: 0, skip_adjust: 0, feedback: undefined });
  spawn.director.income.keys = [{ x: 0, y: 1 }];
  spawn.director.max_idle.keys = [{ x: 0, y: 3 }];
}

test('the replay plays at the chosen speed, and pauses', async ({ app, page }) => {
  await app.visit();
  await app.settled();
  // With the page's time in the test's hands, how far it plays does not depend on the machine.
  // Playwright's own clock will not do: its timers have ids that Wasm's 32 bits cannot hold.
  const clock = await page.evaluateHandle(() => {
    const clock = { now: Math.ceil(performance.now()) };
    performance.now = () => clock.now;
    return clock;
  });
  const passQuarterSecond = () =>
    clock.evaluate(async (clock) => {
      clock.now += 250;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });

  await app.slider('Playhead').press('Home');
  await app.list('Speed').selectOption('4×');
  await app.button('Play (Space)').click();
  await passQuarterSecond();
  await expect.poll(() => playhead(app)).toBe(1);
  await app.list('Speed').selectOption('64×');
  await passQuarterSecond();
  await expect.poll(() => playhead(app)).toBe(17);

  await app.slider('Playhead').press('Space');
  await expect(app.button('Play (Space)')).toBeVisible();
  await passQuarterSecond();
  expect(await playhead(app)).toBe(17);
});

test('pressing and dragging on the timeline scrubs', async ({ app, page }) => {
  await app.visit();
  const { xOf } = await app.timeScale();
  const { y, height } = await boxOf(page.locator('.axis canvas'));

  await page.mouse.move(xOf(100), y + height / 2);
  await page.mouse.down();
  expect(Math.abs((await playhead(app)) - 100)).toBeLessThanOrEqual(2);
  await page.mouse.move(xOf(225), y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect(Math.abs((await playhead(app)) - 225)).toBeLessThanOrEqual(2);

  await expect(page.locator('.arena')).toContainText(/Warden in 1\d\u00a0s/);
  await expect(app.button('Undo')).toBeDisabled();
});

test('stepping gives each decision with its reason and numbers', async ({ app, page }) => {
  await app.visitWith(sample(pauper));
  await app.slider('Playhead').press('Home');
  await expect(log(app)).toHaveCount(0);

  const decisions = [
    ['0:01.0', 'Empty pool', 'No enemy is in its window and under its own cap.', '11'],
    ['0:02.0', 'Spawned Light Fighter', '100% of the affordable weight; paid 10.', '2'],
    ['0:03.0', 'Starved', 'Has 3, needs 10 for the cheapest, Light Fighter.', '3'],
    ['0:04.0', 'Starved', 'Has 4, needs 10 for the cheapest, Light Fighter.', '4'],
    ['0:05.0', 'Forced Light Fighter', 'Idle 3 s, limit 3 s. Paid 10 from 5, on credit.', /^[-−]5$/],
  ];
  const latest = log(app).first().getByRole('cell');
  for (const decision of decisions) {
    await page.keyboard.press('.');
    await expect(latest).toHaveText(decision);
  }
  await expect(page.locator('.arena')).toContainText('2 alive');

  await app.button('Previous decision (,)').click();
  await expect(latest).toHaveText(decisions[3]);
  await app.button('Next decision (.)').click();
  await expect(latest).toHaveText(decisions[4]);
});

test('the worst, the best, the typical or a numbered run is replayed', async ({ app, page }) => {
  await app.visit();
  await app.settled();
  await app.slider('Playhead').press('End');
  const arena = page.locator('.arena');
  const choose = async (name: string) => {
    await app.button(name).click();
    await expect(app.button(name)).toHaveAttribute('aria-pressed', 'true');
    return app.field('Run').inputValue();
  };
  const timeLeftAtDeath = async () => {
    const [, minutes, seconds] = /died at (\d+):(\d+)/.exec(await arena.innerText()) ?? [];
    return Number(minutes) * 60 + Number(seconds);
  };

  // About a quarter of the sample's runs survive, so the typical one does not.
  const worst = await choose('Worst');
  const earliest = await timeLeftAtDeath();
  await choose('Typical');
  expect(await timeLeftAtDeath()).toBeLessThan(earliest);
  await choose('Best');
  await expect(arena).toContainText('The player survived');

  await app.enter(app.field('Run'), worst);
  await expect(app.button('Worst')).toHaveAttribute('aria-pressed', 'true');
  expect(await timeLeftAtDeath()).toBe(earliest);
});

test('an edit during playback keeps the playhead and the run, and shows the change', async ({ app, page }) => {
  await app.visit();
  await app.settled();
  const run = await app.field('Run').inputValue();
  await app.list('Speed').selectOption('1×');
  await app.button('Play (Space)').click();
  await expect.poll(() => playhead(app)).toBeGreaterThan(420);

  await app.enter(app.field('Max alive'), '1');
  await expect(page.getByRole('cell', { name: 'The limit of 1 alive is reached.' }).first()).toBeVisible();
  await app.settled();
  await app.button('Pause (Space)').click();
  expect(await playhead(app)).toBeGreaterThan(420);
  await expect(app.field('Run')).toHaveValue(run);
});

test('a run too long to record in the page is replayed by a worker, and follows edits', async ({ app, page }) => {
  await app.visitWith(
    sample((spawn) => {
      pauper(spawn);
      spawn.tick = 0.005;
    }),
  );
  await app.slider('Playhead').press('Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  const latest = log(app).first().getByRole('cell');
  await expect(latest).toHaveText([/^0:02/, 'Spawned Light Fighter', /paid 10/, '2']);

  await app.enter(app.field('Initial budget'), '500');
  await expect(latest).toHaveText([/^0:02/, 'Spawned Light Fighter', /paid 10/, '492']);
});
