import { defineConfig } from '@playwright/test';

import { LAUNCH, VIEWPORT } from './support/environment.ts';

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  // No test measures time. These only end a wait that is in vain, and leave room for a busy machine.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: LAUNCH,
    viewport: VIEWPORT,
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
