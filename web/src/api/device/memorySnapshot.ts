/**
 * Keeps Python's memory as it stands once Insuto is imported, which halves every later start. It
 * holds no game, and any failure here only means that Python starts the long way.
 */

const CACHE = "insuto python";

/** `files` are the addresses of all that the memory came from. Each has its digest in its name. */
const keyOf = (files: string[]) => `${files[0]}?${files.map((file) => file.split("-").at(-1))}`;

export async function readSnapshot(files: string[]): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(keyOf(files), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** There is room for one. With no `memory`, that one is thrown away. */
export async function keepSnapshot(files: string[], memory?: Uint8Array): Promise<void> {
  try {
    await caches.delete(CACHE);
    if (memory)
      await (await caches.open(CACHE)).put(keyOf(files), new Response(memory as BodyInit));
  } catch {
    // Storage is full or refused.
  }
}
