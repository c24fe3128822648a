/**
 * A record as a part of an address: its UTF-8, deflated, in base64url. Links outlive releases and
 * open on any copy of the site or on a server, so this form may not change.
 */

import { ApiError } from "../../api/errors";
import { say } from "../../i18n/messages.svelte";

export const SHARED = "shared";

const MAX_PACKED_LENGTH = 60_000;
const MAX_RECORD_BYTES = 200_000;

/** The number of the frame that a link means by so many `moves`. With none, it is the last. */
export function frameAfter(frames: { at: number }[], moves = ""): number {
  const found = frames.findIndex(({ at }) => at >= parseInt(moves));
  return found < 0 ? frames.length - 1 : found;
}

export async function pack(record: string): Promise<string> {
  const deflated = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const packed = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (packed.length > MAX_PACKED_LENGTH || new Blob([record]).size > MAX_RECORD_BYTES) {
    throw new ApiError(413, say("too-long-to-share"));
  }
  return packed;
}

/** Stops as soon as the record passes its limit, however much more the link would unpack to. */
export async function unpack(packed: string): Promise<Blob> {
  const tooLarge = new ApiError(413, say("link-too-large"));
  if (packed.length > MAX_PACKED_LENGTH) throw tooLarge;
  let size = 0;
  const limit = new TransformStream({
    transform(piece, output) {
      if ((size += piece.length) > MAX_RECORD_BYTES) output.error(tooLarge);
      else output.enqueue(piece);
    },
  });
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const record = deflated.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return new Blob([await new Response(record).arrayBuffer()]);
  } catch {
    throw size > MAX_RECORD_BYTES ? tooLarge : new ApiError(400, say("link-damaged"));
  }
}
