// Lets the site work offline.
//
// The page and the team's project come from the network while it answers. Every other file has its content's hash
// in its name, so a kept copy is always right. A release has a cache of its own, and its page goes in last: what
// opens offline is always whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const FAMILY = 'ballast ';
const PREFIX = `${FAMILY}${SCOPE} `;
const PROJECT = new URL('project.ballast.json', SCOPE).href;
const EXAMPLE = new URL('samples/roster.csv', SCOPE).href;
/** The milliseconds after which a network that has not answered gives way to a kept copy. */
const PATIENCE = 4000;
/** A tab that is still open may need the release before the newest. */
const MOST_RELEASES = 2;
/** Of other sites on this host. On itch.io each upload is one, and is never visited again. */
const MOST_OTHERS = 2;

/** @returns {Promise<string[]>} The caches' names, the newest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
async function kept(url) {
  for (const cacheName of await releases()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response !== undefined) return response;
  }
  return undefined;
}

/**
 * A host's own cache lifetime could keep a page whose files are gone.
 * @param {string} url
 * @returns {Promise<Response>}
 */
function fresh(url) {
  return fetch(url, { cache: 'no-cache' });
}

/**
 * @param {string} url
 * @param {string} keptAs
 * @returns {Promise<Response>}
 */
async function freshOrKept(url, keptAs) {
  const asked = fetch(url, { cache: 'no-cache', redirect: keptAs === SCOPE ? 'manual' : 'follow' });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asked.catch(() => undefined), late]);
  return response !== undefined && response.status < 500 ? response : ((await kept(keptAs)) ?? asked);
}

/**
 * @param {string[]} files Those that the page names.
 * @returns {Promise<void>}
 */
async function keep(files) {
  const name = PREFIX + files.join(' ');
  const isNew = !(await caches.match(SCOPE, { cacheName: name, ignoreVary: true }));
  const cache = await caches.open(name);
  if (isNew) {
    const isWhole = await cache.addAll([...files, EXAMPLE]).then(
      () => true,
      () => false,
    );
    // The site may have been replaced meanwhile.
    const page = await fresh(SCOPE + 'index.html');
    const text = await page.text();
    if (!isWhole || !page.ok || !files.every((file) => text.includes(file))) {
      await caches.delete(name);
      return;
    }
    await cache.put(SCOPE, new Response(text, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }));
  }

  const project = await fresh(PROJECT);
  await cache.put(PROJECT, project.ok ? project : new Response(''));
  const others = (await caches.keys()).filter((other) => other.startsWith(FAMILY) && other !== name).reverse();
  const gone = [
    ...others.filter((other) => other.startsWith(PREFIX)).slice(MOST_RELEASES - 1),
    ...others.filter((other) => !other.startsWith(PREFIX)).slice(MOST_OTHERS),
  ];
  await Promise.all(gone.map((other) => caches.delete(other)));
}

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  /** @type {{ files: string[] }} */
  const { files } = event.data;
  // The next visit tries again.
  event.waitUntil(keep(files).catch(() => undefined));
});

worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  const [path] = url.split(/[?#]/);
  if (method !== 'GET' || !path.startsWith(SCOPE)) return;

  if ([SCOPE, SCOPE + 'index.html'].includes(path)) event.respondWith(freshOrKept(url, SCOPE));
  else if ([PROJECT, EXAMPLE].includes(path)) event.respondWith(freshOrKept(url, path));
  else event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
});
