// The projects in the browser, and the records behind them.

import type { Locator } from '@playwright/test';

import type { App } from './app.ts';

export type Records = Record<string, Record<string, unknown>>;

/** The rows of the projects that are not deleted, the newest first. */
export async function showProjects(app: App): Promise<Locator> {
  await app.menu('All projects…');
  return app.dialog.locator('.library > .library-rows > li');
}

/** Puts records into the store, and gives all that it then holds. A field named `bytes` passes as text. */
export function records(app: App, added: Records = {}): Promise<Records> {
  return app.page.evaluate(async (added) => {
    const request = indexedDB.open('ballast');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('workspaces', 'readwrite');
    const store = transaction.objectStore('workspaces');
    for (const [key, record] of Object.entries(added)) {
      store.put(
        typeof record.bytes === 'string' ? { ...record, bytes: new TextEncoder().encode(record.bytes) } : record,
        key,
      );
    }
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    const all = (values.result as Records[string][]).map((own) =>
      own.bytes instanceof Uint8Array ? { ...own, bytes: new TextDecoder().decode(own.bytes) } : own,
    );
    return Object.fromEntries(keys.result.map((key, index) => [key as string, all[index]]));
  }, added);
}

export async function pin(app: App, name: string): Promise<void> {
  await app.page.locator('#baseline-menu-button').click();
  await app.enter(app.field('Name (optional)'), name);
  await app.button('Dismiss').click();
}
