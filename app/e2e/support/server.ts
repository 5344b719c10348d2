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

/** The quick build's page is too large to be worth packing well. */
const levelFor = (path: string): number => (statSync(path).size > 20 << 20 ? 1 : 6);

export interface Site {
  url: string;
  /** The gzipped size of each response. */
  sent: { path: string; bytes: number }[];
  /** Contents that are served in the place of the site's own files, by name. Null takes a file away. */
  replaced: Map<string, string | Buffer | null>;
  /** Whether connections are dropped, as without a network. */
  isDown: boolean;
  close(): void;
}

/** Serves the site, and `extras` beside it. It is read once, so a rebuild meanwhile cannot mix two builds. */
export async function serve(extras: Record<string, string> = {}): Promise<Site> {
  const files = new Map(Object.entries(extras).map(([name, text]) => [SUB_PATH + name, gzipSync(text)]));
  for (const name of readdirSync(SITE, { recursive: true, encoding: 'utf8' })) {
    const path = join(SITE, name);
    if (statSync(path).isFile()) files.set(SUB_PATH + name.replaceAll(sep, '/'), gzipSync(readFileSync(path), { level: levelFor(path) }));
  }
  if (!files.has(`${SUB_PATH}index.html`)) throw new Error(`${SITE} holds no site. Run scripts/build.`);

  const sent: Site['sent'] = [];
  const replaced: Site['replaced'] = new Map();
  const contentOf = (path: string): Buffer | undefined => {
    const own = replaced.get(path.slice(SUB_PATH.length));
    return own === undefined ? files.get(path) : own === null ? undefined : gzipSync(own, { level: 1 });
  };
  const server = createServer((request, response) => {
    // A folder with `second` in its name is another site on the same host.
    const address = (request.url ?? '').split('?')[0].replace(/\/second[^/]*\//, '/');
    const path = address.replace(/\/$/, '/index.html');
    if (site.isDown) {
      request.socket.destroy();
      return;
    }
    const body = contentOf(path);
    if (body === undefined) {
      response.writeHead(404).end();
      return;
    }
    sent.push({ path, bytes: body.length });
    response.writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    sent,
    replaced,
    isDown: false,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
