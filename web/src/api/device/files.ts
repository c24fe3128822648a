/** Fetches the files that scripts/build_site.py wrote, by their names. */

import { say } from "../../i18n/messages.svelte";
import { ApiError } from "../errors";

declare const SITE_FILES: Record<string, { path: string; size: number }>;
const FILES = new Map(Object.entries(SITE_FILES));

/** A download that has brought nothing for this long has failed. */
const STALLED_MS = 20_000;

export const hasFile = (name: string) => FILES.has(name);
export const sizeOf = (name: string) => FILES.get(name)?.size ?? 0;
export const addressOf = (name: string) => FILES.get(name)?.path ?? "";

/** Returns the file, unpacked. `onBytes` hears the length of each piece as it arrives. */
export async function download(name: string, onBytes = (_: number) => {}): Promise<Blob> {
  if (!hasFile(name)) throw new ApiError(404, say("not-on-this-site"));
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_MS);
  const counter = new TransformStream({
    transform(piece, output) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_MS);
      onBytes(piece.length);
      output.enqueue(piece);
    },
  });
  try {
    const reply = await fetch(addressOf(name), { signal: stalled.signal });
    // An error page, or a file that is cut short, fails here since it is not whole gzip.
    const unpacked = reply.body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Blob([await new Response(unpacked).arrayBuffer()]);
  } catch {
    throw new ApiError(0, say("download-failed"));
  } finally {
    clearTimeout(timer);
  }
}
