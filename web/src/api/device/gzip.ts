/** Downloads a compressed file. The page and the worker both use this. */

/** A download that has brought nothing for this long has failed. */
const STALLED_MS = 20_000;

/**
 * `onBytes` hears the length of each piece as it arrives. An error page, or a file that is cut
 * short, fails since it is not whole gzip.
 */
export async function fetchUnpacked(address: string, onBytes = (_: number) => {}) {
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
    const reply = await fetch(address, { signal: stalled.signal });
    const unpacked = reply.body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
