// Random input on every page and dialog. BALLAST_ROUNDS makes a long run: so many rounds of 2,000 actions each, from the
// seed BALLAST_SEED on. A seed fixes the actions, but not their timing.

import type { App } from '../support/app.ts';
import { BUDGET_DATA, ROSTER } from '../support/environment.ts';
import { RandomInput } from '../support/random-input.ts';
import { expect, test } from '../support/test.ts';

type Opening = (app: App) => Promise<unknown>;

const press =
  (...names: string[]): Opening =>
  async (app) => {
    for (const name of names) await app.button(name).first().click();
  };

const withOutlier =
  (name: string): Opening =>
  async (app) => {
    await app.drop(BUDGET_DATA);
    await app.confirmImport();
    // An earlier scene may have left the dock at its least height.
    await app.page.locator('.splitter').dblclick();
    await app.page.getByRole('gridcell', { name: 'Star Drill' }).click();
    await app.button(name, app.selected).click();
  };

const pinned: Opening = async (app) => {
  await app.page.locator('main').getByRole('button', { name: 'Pin baseline' }).click();
  await app.goTo('Spawn');
  await app.enter(app.field('Initial budget'), '61');
  await app.goTo('Tune');
};

const saveBack: Opening = async (app) => {
  await app.drop(ROSTER);
  await app.confirmImport();
  await app.button('Save back').click();
};

const STACKED = 'enemy,hp,xp\nNewt,20,1\nToad,60,4\n\nwave,enemy,count,start\n1,Newt,5,10\n2,Toad,2,40\n';
const severalTables: Opening = (app) => app.drop(app.write('pond.csv', STACKED));

const imported =
  (then: Opening): Opening =>
  async (app) => {
    await severalTables(app);
    await app.confirmImport();
    await then(app);
  };

const RUNS = 'runs?bot=Greedy&runs=50&view=';
/** Each has an address, and what then opens its dialog or its state. */
const SCENES: [string, Opening?][] = [
  ['overview'],
  ...['Replay', 'Enemies', 'Events', 'Players', 'Results'].map((tab): [string] => [`spawn?runs=200&tab=${tab}`]),
  ['budget'],
  ['budget?tab=Stats'],
  ['budget?view=Combat'],
  ...['Matrix', 'Builds', 'Pool', 'Rolls', 'Strongest'].map((view): [string] => [`affixes?view=${view}`]),
  ...['Results', 'Maps', 'Content', 'Lab', 'Career'].map((view): [string] => [RUNS + view]),
  [`${RUNS}Playtest`, (app) => app.page.getByRole('button', { name: /^Start as/ }).first().click()],
  ['curves'],
  ['curves', press('Add curve')],
  ['tune'],
  ['tune?view=Sweep'],
  ['tune?view=Baseline', pinned],
  ['tune?view=Report', pinned],
  ['tune', press('Add goal…')],
  ['spawn?runs=200', (app) => app.page.locator('.goal-button').first().click()],
  ['spawn?runs=200', (app) => app.drop(ROSTER)],
  ['spawn?runs=200', saveBack],
  ['spawn?runs=200', severalTables],
  ['spawn?runs=200', imported(press('Check these first'))],
  ['spawn?runs=200', imported((app) => app.drop(app.write('pond.csv', STACKED.replace('20', '25'))))],
  ['budget', press('Fit to data')],
  ['budget', press('Draft…')],
  ['budget', press('Report')],
  ['budget', withOutlier('Bring to the curve…')],
  ['budget', withOutlier('Intended…')],
  ['curves', press('To an engine…')],
  ['budget', press('Import')],
  ['affixes', press('Share')],
  ['affixes', press('Export')],
  ['affixes', (app) => app.menu('All projects…')],
];

const LONG = Number(process.env.BALLAST_ROUNDS ?? 0);
const FIRST = Number(process.env.BALLAST_SEED ?? 1);

/** Puts away whatever the last scene left open, and shows a fresh sample in English. */
async function show(app: App, address: string): Promise<void> {
  await app.page.evaluate(async () => {
    const settle = () => new Promise((resolve) => setTimeout(resolve, 20));
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    await settle();
    if (document.documentElement.lang !== 'en') document.querySelector<HTMLElement>('#language')?.click();
    await settle();
  });
  await app.page.keyboard.press('Escape');
  await app.menu('New from the sample');
  await expect(app.button('Undo')).toBeDisabled();
  await app.saved();
  await app.page.evaluate((address) => (location.hash = `#/${address}`), address);
}

for (let seed = FIRST; seed < FIRST + (LONG || 2); seed++) {
  const rate = seed % (LONG ? 5 : 2) === 0 ? 4 : 1;
  const actions = LONG ? Math.ceil(2000 / SCENES.length) : 20 / Math.sqrt(rate);

  test(`random input of seed ${seed} breaks nothing, at ${rate === 1 ? 'full' : 'a quarter'} speed`, async ({
    app,
    page,
    complaints,
  }) => {
    test.setTimeout(20 * 60_000);
    page.on('filechooser', () => undefined);
    await app.visit();
    const session = await page.context().newCDPSession(page);
    const input = new RandomInput(page, session, seed);

    for (const [address, open] of SCENES) {
      await show(app, address);
      await open?.(app);
      await session.send('Emulation.setCPUThrottlingRate', { rate });
      const fault = await input.act(actions, () => complaints.length > 0);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      expect([fault, ...complaints], `${address}, after ${input.log.slice(-12).join('; ')}`).toEqual([null]);
    }
    expect(input.log).toHaveLength(actions * SCENES.length);
  });
}
