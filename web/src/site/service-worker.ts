/// <reference lib="webworker" />
/**
 * Keeps the site for use with no signal. Each version is downloaded whole into a cache of its own,
 * and every request is answered from the oldest. So a new version waits, even through a restart of
 * the browser, until the player agrees and `offline.svelte.ts` deletes the older one.
 */

import { cachePrefix, FIRST_PAGE, keptVersions } from "./versions";

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

const FILES = self.__WB_MANIFEST;
const SITE = self.registration.scope;
const firstPage = FILES.find(({ url }) => url === FIRST_PAGE)!;

async function ownCache(): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(FILES)),
  );
  return cachePrefix(SITE) + new Uint32Array(digest).join("-");
}

/** A file from another version, a sign-in page or a broken download fails its `integrity`. */
async function keep(cache: Cache, { url, integrity }: (typeof FILES)[number]): Promise<void> {
  if (await cache.match(url)) return;
  const hasDigestInName = url.startsWith("assets/");
  const reply =
    (hasDigestInName && (await caches.match(url))) ||
    (await fetch(url, { integrity, cache: hasDigestInName ? "force-cache" : "reload" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    ));
  // A copy, since a page cannot be opened from a reply that was redirected.
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await cache.put(url, new Response(await reply.blob(), { headers }));
}

async function install(): Promise<void> {
  const cache = await caches.open(await ownCache());
  for (const file of FILES) if (file !== firstPage) await keep(cache, file);
  await keep(cache, firstPage);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const wanted = [(await keptVersions(SITE))[0], await ownCache()];
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix(SITE)) && !wanted.includes(name)) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [cacheName] = await keptVersions(SITE).catch(() => []);
  const address = request.url.replace(/[?#].*/, "");
  const file = address === SITE ? FIRST_PAGE : address;
  return (cacheName && (await caches.match(file, { cacheName }))) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(answer(event.request));
});
