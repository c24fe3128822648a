/** The replies that were written when the site was built. `insuto/site/prebuilt.py` names them. */

import { say } from "../../i18n/messages.svelte";
import { ApiError } from "../errors";
import { addressOf, downloadFailure, hasFile } from "./files";
import { fetchUnpacked } from "./gzip";

/** How long a drawn page must have asked for nothing before it counts as shown. */
const QUIET_MS = 200;

const replies = new Map<string, Promise<unknown>>();
let underWay = 0;
let drawn = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let markShown: () => void;

/** Settles once the first page has what it needs, so that larger downloads do not delay it. */
export const firstPageShown = new Promise<void>((resolve) => (markShown = resolve));

export function notePageDrawn(): void {
  drawn = true;
  waitForQuiet();
}

function waitForQuiet(): void {
  clearTimeout(timer);
  if (drawn && !underWay) timer = setTimeout(markShown, QUIET_MS);
}

export function prebuilt<Reply>(name: string): Promise<Reply> {
  if (!replies.has(name)) replies.set(name, read(name));
  return replies.get(name) as Promise<Reply>;
}

async function read(name: string): Promise<unknown> {
  if (!hasFile(name)) throw new ApiError(404, say("not-on-this-site"));
  underWay++;
  clearTimeout(timer);
  try {
    return JSON.parse(new TextDecoder().decode(await fetchUnpacked(addressOf(name))));
  } catch {
    replies.delete(name);
    throw downloadFailure();
  } finally {
    underWay--;
    waitForQuiet();
  }
}
