import { readFileSync } from 'node:fs';

import type { App } from '../support/app.ts';
import { seriousViolations, strayWording } from '../support/audit.ts';
import { Curves, expectClose, named, pairs } from '../support/curves.ts';
import { expect, test } from '../support/test.ts';

const XP = named('XP', [
  { x: 0, y: 100, shape: 'bezier', out: 5 },
  { x: 20, y: 500, shape: 'exponential', in: 30 },
  { x: 40, y: 900 },
]);
const UNITY_PREFIX = 'UnityEditor.AnimationCurveWrapperJSON:';

/** Each key is a time, a value and a slope. */
function unityClipboard(keys: number[][]): string {
  const m_Curve = keys.map(([time, value, slope]) => ({
    serializedVersion: '3',
    time,
    value,
    inSlope: slope,
    outSlope: slope,
    tangentMode: 0,
    weightedMode: 0,
    inWeight: 0,
    outWeight: 0,
  }));
  const curve = { serializedVersion: '2', m_Curve, m_PreInfinity: 2, m_PostInfinity: 2, m_RotationOrder: 4 };
  return UNITY_PREFIX + JSON.stringify({ curve });
}

function unityAsset(curves: Record<string, number[][]>): string {
  const key = ([time, value]: number[]) => `    - serializedVersion: 3
      time: ${time}
      value: ${value}
      inSlope: 0
      outSlope: 0
      tangentMode: 0
      weightedMode: 0
      inWeight: 0.33333334
      outWeight: 0.33333334
`;
  const fields = Object.entries(curves).map(
    ([name, keys]) => `  ${name}:
    serializedVersion: 2
    m_Curve:
${keys.map(key).join('')}    m_PreInfinity: 2
    m_PostInfinity: 2
    m_RotationOrder: 4
`,
  );
  return `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_Name: Turret
  range: 12
${fields.join('')}`;
}

const TURRET = unityAsset({
  recoil: [
    [0, 1],
    [1, 0],
  ],
  falloff: [
    [0, 0.25],
    [0.5, 0.75],
    [1, 0.5],
  ],
});

const SCENE = `[gd_scene load_steps=3 format=3]

[sub_resource type="Curve" id="Curve_a"]
_data = [Vector2(0, 1), 0.0, 0.0, 0, 0, Vector2(1, 0), 0.0, 0.0, 0, 0]
point_count = 2

[sub_resource type="Curve" id="Curve_b"]
_data = [Vector2(0, 0.25), 0.0, 0.0, 0, 0, Vector2(0.5, 0.75), 0.0, 0.0, 0, 0, Vector2(1, 0.5), 0.0, 0.0, 0, 0]
point_count = 3

[node name="Turret" type="Node2D"]
recoil = SubResource("Curve_a")
falloff = SubResource("Curve_b")
`;

const CURVE_TABLE = '---,0,0.5,1\nrecoil,1,0.5,0\nfalloff,0.25,0.75,0.5\n';

function columns(values: number[]): string {
  return ['Level\tGold', ...values.map((value, index) => `${index}\t${value}`)].join('\n');
}

async function add(app: App): Promise<void> {
  await app.button('Add as a new curve').click();
  await expect(app.dialog).toBeHidden();
}

test('pasted columns are fitted with the fewest keys', async ({ app }) => {
  const curves = await Curves.open(app, XP);
  await app.paste(columns(Array.from({ length: 21 }, (_, x) => (x <= 10 ? 10 * x : 150 - 5 * x))));
  await app.dialog.getByRole('radio', { name: 'The fewest keys: 3' }).check();
  await add(app);
  expect((await app.project()).curves[1].name).toBe('Gold');
  expect(pairs(await curves.keys(1))).toEqual([
    [0, 0],
    [10, 100],
    [20, 50],
  ]);
});

test('pasted columns are fitted with the best formula', async ({ app }) => {
  const curves = await Curves.open(app, XP);
  const values = Array.from({ length: 41 }, (_, x) => 50 * 1.1 ** x);
  await app.paste(columns(values));
  await app.dialog.getByRole('radio', { name: 'Exponential (the best formula)' }).check();
  await app.button('Replace XP').click();
  expectClose(await curves.values(), values, 0.1);
});

test("a curve comes from Unity's clipboard, and goes back", async ({ app }) => {
  const curves = await Curves.open(app, XP);
  const keys = [
    [-1, 0, 2],
    [4, 137.5, 0.5],
    [29_132, 200, 0],
  ];
  await app.paste(unityClipboard(keys));
  await add(app);
  expect(await curves.keys(1)).toMatchObject([
    { x: -1, y: 0, shape: 'bezier', out: 2 },
    { x: 4, y: 137.5, shape: 'bezier', in: 0.5, out: 0.5 },
    { x: 29_132, y: 200 },
  ]);

  await app.button('To an engine…').click();
  await app.button('Copy: Unity, by the clipboard').click();
  await expect(app.dialog).toContainText('Copied.');
  const text = await curves.clipboard();
  expect(text.startsWith(UNITY_PREFIX)).toBe(true);
  expect(JSON.parse(text.slice(UNITY_PREFIX.length))).toMatchObject({
    curve: {
      m_Curve: [
        { time: -1, value: 0, outSlope: 2 },
        { time: 4, value: 137.5, inSlope: 0.5, outSlope: 0.5 },
        { time: 29_132, value: 200, inSlope: 0 },
      ],
    },
  });
});

for (const [name, content] of Object.entries({
  'Turret.asset': TURRET,
  'turret.tscn': SCENE,
  'Turret.csv': CURVE_TABLE,
})) {
  test(`one curve is chosen among those of ${name}`, async ({ app }) => {
    const curves = await Curves.open(app, XP);
    await app.button('Open or paste…').click();
    await app.pick(app.write(name, content), () => app.dialog.locator('.drop-zone .primary').click());
    if (name === 'Turret.csv') await app.dialog.getByRole('radio', { name: 'Linear' }).check();
    await app.dialog.getByRole('checkbox', { name: /falloff$/ }).check();
    await app.dialog.getByRole('checkbox', { name: /recoil$/ }).uncheck();
    await add(app);

    expect((await app.project()).curves.map(({ name }) => name)).toEqual(['XP', expect.stringMatching(/falloff$/)]);
    expect(pairs(await curves.keys(1))).toEqual([
      [0, 0.25],
      [0.5, 0.75],
      [1, 0.5],
    ]);
  });
}

const FORMATS = {
  'Unity preset library': 'xp.curves',
  'Godot 4.4 and later': 'xp.tres',
  'Godot 4.0 to 4.3': 'xp.tres',
  'Godot 3': 'xp.tres',
  'Unreal CurveTable, CSV': 'xp.csv',
  'Unreal CurveTable, JSON': 'xp.json',
  CSV: 'xp.csv',
};

for (const [format, file] of Object.entries(FORMATS)) {
  test(`the export "${format}" comes back with the values of its table`, async ({ app, page }) => {
    const curves = await Curves.open(app, XP);
    const before = await curves.values();
    await app.button('To an engine…').click();
    const { name, path } = await app.download(() => app.button(`Download: ${format}`).click());
    expect(name).toBe(file);
    await page.keyboard.press('Escape');
    await app.list('Start from').selectOption({ label: 'Linear' });

    await app.drop(path);
    if (format.startsWith('Unreal')) await app.dialog.getByRole('radio', { name: 'Linear' }).check();
    if (/^Godot (3|4\.0)/.test(format)) await app.dialog.getByRole('checkbox', { name: /stretch to 0–40/ }).check();
    await app.button('Replace XP').click();
    await app.button('Dismiss').click();
    expectClose(await curves.values(), before, 0.001);
  });
}

test('the chart is saved as a picture with the curve in it', async ({ app, page }) => {
  await Curves.open(app, XP);
  const { name, path } = await app.download(() => app.button('PNG').click());
  expect(name).toMatch(/-xp\.png$/);
  const bytes = readFileSync(path);
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');

  // The background, the grid and the labels are near grey, so only the curve colours whole columns of pixels.
  const share = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      if (context === null) throw new Error('There is no 2D canvas.');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const coloured = new Set<number>();
      for (let at = 0; at < data.length; at += 4) {
        const pixel = data.subarray(at, at + 3);
        if (Math.max(...pixel) - Math.min(...pixel) > 80) coloured.add((at / 4) % image.width);
      }
      return coloured.size / image.width;
    },
    [...bytes],
  );
  expect(share).toBeGreaterThan(0.7);
});

test('a file with no curve, or with keys out of order, says so and changes nothing', async ({ app, page }) => {
  await Curves.open(app, XP);
  const before = await app.project();
  const cases = [
    ['Empty.asset', unityAsset({}), /Empty\.asset.*There is no curve in it\./],
    [
      'Muddled.asset',
      unityAsset({
        falloff: [
          [0, 1],
          [2, 3],
          [1, 2],
        ],
      }),
      /keys are out of order: key 3/,
    ],
    ['muddled.csv', 'Level,Gold\n1,5\n3,9\n2,7\n', /out of order at line 4/],
  ] as const;
  for (const [name, content, message] of cases) {
    await app.drop(app.write(name, content));
    await expect(app.dialog.locator('.field-error')).toHaveText(message);
    await expect(app.dialog.locator('footer .primary:enabled, footer .replace:enabled')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(app.dialog).toBeHidden();
  }
  expect(await app.project()).toEqual(before);
});

/** Shows the page's panels and each dialog, in either language. `inspect` is told the part that is new. */
async function tour(app: App, inspect: (part: string) => Promise<void>): Promise<void> {
  const { page } = app;
  const inspectDialog = async (content: string) => {
    await app.dialog.locator(content).first().waitFor();
    await inspect('dialog');
    await page.keyboard.press('Escape');
    await expect(app.dialog).toBeHidden();
  };
  await page.locator('#overlay').selectOption({ index: 1 });
  await page.locator('#divisor').selectOption({ index: 1 });
  await page.locator('#family').selectOption('logistic');
  await page.locator('.curve-chart .key').nth(1).press('Enter');
  await page.locator('.key-popup input:focus').waitFor();
  await inspect('html');
  await page.keyboard.press('Escape');

  await page.locator('.page-head button').last().click();
  await inspectDialog('.formats');
  await page.locator('.curve-list > button').last().click();
  await inspectDialog('.drop-zone');
  await app.drop(
    app.write(
      'Turret.asset',
      unityAsset({
        recoil: [
          [0, 1],
          [1, 0],
        ],
        falloff: [
          [1, 1],
          [0, 0],
        ],
      }),
    ),
  );
  await inspectDialog('.found li');
  await app.drop(app.write('gold.tsv', columns([1, 2, 4, 9, 15])));
  await inspectDialog('[aria-busy=false] li');
}

for (const language of ['English', 'Korean']) {
  test(`no message id or placeholder shows on the Curves page in ${language}`, async ({ app, page }) => {
    await Curves.open(app, XP);
    if (language === 'Korean') await app.button('한국어').click();
    await tour(app, async () => expect(await strayWording(page)).toEqual([]));
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious on the Curves page in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await Curves.open(app, XP);
    const found: string[] = [];
    await tour(app, async (part) => void found.push(...(await seriousViolations(page, part))));
    expect(found).toEqual([]);
  });
}
