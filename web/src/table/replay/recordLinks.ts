/**
 * A record as a part of an address: its UTF-8, through zlib, in base64url. zlib is primed with
 * `linkDictionary.txt`, pieces of bots' games, without which Viticulture outgrows a QR code. Links
 * outlive releases, so neither this form nor that file may change.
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

/** The browser's own streams take no dictionary. */
async function loadZlib() {
  const [{ deflate, Inflate }, text] = await Promise.all([
    import("pako"),
    import("./linkDictionary.txt?raw"),
  ]);
  return { deflate, Inflate, dictionary: new TextEncoder().encode(text.default) };
}

export async function pack(record: string): Promise<string> {
  const { deflate, dictionary } = await loadZlib();
  const bytes = deflate(record, { level: 9, dictionary });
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
  const { Inflate, dictionary } = await loadZlib();
  const inflater = new Inflate({ dictionary });
  const pieces: BlobPart[] = [];
  let size = 0;
  inflater.onData = (piece) => {
    if ((size += piece.length) > MAX_RECORD_BYTES) throw tooLarge;
    pieces.push(piece as BlobPart);
  };
  let whole = false;
  inflater.onEnd = (status) => void (whole = status === 0);
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    inflater.push(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  } catch (error) {
    if (error === tooLarge) throw error;
  }
  if (!whole) throw new ApiError(400, say("link-damaged"));
  return new Blob(pieces);
}
