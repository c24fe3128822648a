/**
 * The versions of the site that this browser holds. An old page meets a new service worker's
 * caches, so the way that they are named and marked as whole may not change.
 */

/** It is stored last, so a cache that has it is whole. */
export const FIRST_PAGE = "index.html";

/** `site` is the address of the site's folder. One host may serve several copies. */
export const cachePrefix = (site: string) => `insuto ${site} `;

/** The names of the whole caches, oldest first. The first is in use, and any other is an update. */
export async function keptVersions(site: string): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(site)));
  const pages = names.map((cacheName) => caches.match(site + FIRST_PAGE, { cacheName }));
  const found = await Promise.all(pages);
  return names.filter((_, number) => found[number]);
}
