import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** Files of earlier builds, which tabs opened before an update may still ask for. */
const RETIRED = `canfield-retired ${scope}`;
const PRECACHE = `canfield-precache ${scope}`;

// Each entry carries a hash of its content, so a build that has only half arrived fails to install.
const precache = new PrecacheController({ cacheName: PRECACHE });
precache.addToCacheList(self.__WB_MANIFEST);

const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function retireOldAssets(): Promise<void> {
  const [current, retired] = await Promise.all([caches.open(PRECACHE), caches.open(RETIRED)]);
  for (const request of await current.keys()) {
    const response =
      isAsset(request.url) && !precache.getCacheKeyForURL(request.url) && (await current.match(request));
    if (response) await retired.put(request, response);
  }
}

/** A page that opens alone is of this build, so nothing needs the earlier ones any more. */
async function forgetRetired(opening: string): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.every(({ id }) => id === opening)) await caches.delete(RETIRED);
}

async function answer(request: Request, url: string): Promise<Response> {
  return (
    (await precache.matchPrecache(url)) ??
    (await caches.match(url, { cacheName: RETIRED, ignoreVary: true })) ??
    fetch(request)
  );
}

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => {
  event.waitUntil(
    retireOldAssets().finally(() => Promise.all([precache.activate(event), self.clients.claim()])),
  );
});

self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// It answers only for the app's own files, and so never for the leaderboard.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, '');
  const url = path === scope ? `${scope}index.html` : path;
  if (request.method !== 'GET' || !(isAsset(url) || precache.getCacheKeyForURL(url))) return;
  event.respondWith(answer(request, url));
  if (request.mode === 'navigate') event.waitUntil(forgetRetired(event.resultingClientId));
});
