// The main job in Firefox. Playwright drives only its own patched build, so this goes through Puppeteer.

import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';

import { exportCommand, spawnCommand } from '../support/command.ts';
import { findBrowser, ROSTER, VIEWPORT } from '../support/environment.ts';
import type { Project } from '../support/project.ts';
import { serve } from '../support/server.ts';

test('Firefox imports a roster, follows a drag, keeps it over a reload and exports it', async () => {
  const [site, folder, complaints] = [await serve(), test.info().outputPath('downloads'), [] as unknown[]];
  mkdirSync(folder);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox', 'firefox-esr']),
    defaultViewport: VIEWPORT,
    extraPrefsFirefox: {
      'browser.download.dir': folder,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
    },
  });

  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => complaints.push(error));
    const press = (selector: string) => page.locator(selector).click();
    const figure = async () => {
      const selector = '.headlines[aria-busy=false] [data-metric=in_band] data';
      await page.waitForSelector(selector, { timeout: 60_000 });
      return Number(await page.$eval(selector, (data) => data.value));
    };
    const downloaded = async (name: string) => {
      await expect
        .poll(() => readdirSync(folder).filter((own) => own.endsWith('.part') || own === name))
        .toEqual([name]);
      await expect.poll(() => readFileSync(join(folder, name), 'utf8')).toMatch(/\}\n$/);
      return join(folder, name);
    };

    await page.goto(`${site.url}?workers=1#/spawn`);
    await press('.top-bar > button::-p-text(Import)');
    const [chooser] = await Promise.all([page.waitForFileChooser(), press('.drop-zone .primary')]);
    await chooser.accept([ROSTER]);
    await press('dialog footer .primary:enabled');
    await page.waitForSelector('.top-bar > button::-p-text(Save back)');
    const before = await figure();

    const key = await page.waitForSelector('[aria-label="Target presence, key 3"] .dot');
    const { x, y } = (await key?.clickablePoint()) ?? { x: 0, y: 0 };
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 20, { steps: 4 });
    await page.mouse.up();
    await expect.poll(figure).not.toBe(before);

    await page.waitForSelector('.save-state::-p-text(Saved)');
    await page.reload();
    const after = await figure();
    await press('#project-menu-button');
    await press('#project-menu > button::-p-text(Save to a file)');
    const saved = await downloaded('roster.ballast.json');
    expect((JSON.parse(readFileSync(saved, 'utf8')) as Project).spawn.director.target.keys[2].y).toBeGreaterThan(400);
    expect(after).toBe(spawnCommand(saved).in_band.mean);

    await press('.top-bar > .primary');
    await press('[aria-label="Download: roster.tuned.json"]');
    const exported = readFileSync(await downloaded('roster.tuned.json'), 'utf8');
    expect(exported).toBe(exportCommand(saved, test.info().outputPath('out'), 'roster.tuned.json'));
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
    site.close();
  }
});
