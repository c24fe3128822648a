/** Whether the site can be used with no signal, and the switch to a new version. */

import { firstLoad } from "../api/device/backend";
import { keptVersions } from "./versions";

const SITE = new URL(".", location.href).href;

export const offline = $state({
  /** Browsers keep a site only over HTTPS, or from the device itself. */
  state: "saving" as "saving" | "ready" | "failed" | "unsupported",
  /** It has become ready during this visit, which is worth telling on any page. */
  justSaved: false,
  updateWaiting: false,
});

const otherTabs = new BroadcastChannel(`insuto.update ${SITE}`);
otherTabs.onmessage = () => location.reload();

/** Every tab reloads, so that none goes on with the old page and the new files. */
export async function acceptUpdate(): Promise<void> {
  for (const old of (await keptVersions(SITE)).slice(0, -1)) await caches.delete(old);
  otherTabs.postMessage("");
  location.reload();
}

async function inspect(): Promise<boolean> {
  const versions = await keptVersions(SITE);
  const ready = versions.length > 0 && !!(await navigator.serviceWorker.getRegistration())?.active;
  if (ready) offline.state = "ready";
  offline.updateWaiting = versions.length > 1;
  return ready;
}

/** Downloads the site, or looks for a newer one. What an earlier try fetched is not fetched again. */
export async function saveForOffline(): Promise<void> {
  const wasReady = offline.state === "ready";
  if (!wasReady) offline.state = "saving";
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (wasReady) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    if (!(await inspect())) offline.state = "failed";
    else if (!wasReady) offline.justSaved = true;
  } catch {
    if (!wasReady) offline.state = "failed";
  }
}

export async function startOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return void (offline.state = "unsupported");
  // Python comes first, since the player may be waiting for it. Its files are then not sent twice.
  if (!(await inspect().catch(() => false))) await firstLoad;
  navigator.serviceWorker.addEventListener("controllerchange", () => void inspect());
  addEventListener("online", saveForOffline);
  document.addEventListener("visibilitychange", () => document.hidden || saveForOffline());
  await saveForOffline();
}
