// A static host like GitHub Pages: gzip, a short cache, and the site only under a sub-path.

import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

import { SITE } from './environment.ts';

const SUB_PATH = '/games/ballast/';

const TYPES: Partial<Record<string, string>> = {
  '.css': 'text/css',
  '.csv': 'text/csv',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export interface Site {
  url: string;
  /** The gzipped size of each response, and when it was sent. */
  sent: { bytes: number; at: number }[];
  close(): void;
}

/** Serves the site, and `extras` beside it. It is read once, so a rebuild meanwhile cannot mix two builds. */
export async function serve(extras: Record<string, string> = {}): Promise<Site> {
  const files = new Map(Object.entries(extras).map(([name, text]) => [SUB_PATH + name, gzipSync(text)]));
  for (const name of readdirSync(SITE, { recursive: true, encoding: 'utf8' })) {
    const path = join(SITE, name);
    if (statSync(path).isFile()) files.set(SUB_PATH + name.replaceAll(sep, '/'), gzipSync(readFileSync(path)));
  }
  if (!files.has(`${SUB_PATH}index.html`)) throw new Error(`${SITE} holds no site. Run scripts/build.`);

  const sent: Site['sent'] = [];
  const server = createServer((request, response) => {
    const path = (request.url ?? '').split('?')[0].replace(/\/$/, '/index.html');
    const body = files.get(path);
    if (body === undefined) {
      response.writeHead(404).end();
      return;
    }
    sent.push({ bytes: body.length, at: Date.now() });
    response.writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    sent,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
