/** Tells a page that has failed when the signal has come back. */

import { backend } from "./index";

const ASK_AGAIN_MS = 2000;

/**
 * Calls `recover` once the backend, having been out of reach, answers again. A failure with any
 * other cause calls nothing. Returns how to stop waiting.
 */
export function onceReconnected(recover: () => void): () => void {
  let lost = false;
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function ask() {
    const reached = await backend.isReachable();
    if (stopped) return;
    clearTimeout(timer);
    if (!reached) [lost, timer] = [true, setTimeout(ask, ASK_AGAIN_MS)];
    else if (lost) {
      stop();
      recover();
    }
  }

  function online() {
    lost = true;
    void ask();
  }

  function stop() {
    stopped = true;
    clearTimeout(timer);
    removeEventListener("online", online);
  }

  addEventListener("online", online);
  void ask();
  return stop;
}

/** For a component: waits for the signal whenever `failure` gives something. */
export function recoverWhenReconnected(failure: () => unknown, recover: () => void): void {
  $effect(() => (failure() ? onceReconnected(recover) : undefined));
}
