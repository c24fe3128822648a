/** Starts the worker, gives it one call at a time, and replaces it if it crashes or hangs. */

import { say } from "../../i18n/messages.svelte";
import { settings } from "../../storage/settings.svelte";
import { ApiError } from "../errors";
import type { WorkerReply, WorkerRequest } from "../generated/payloads";
import { addressOf, downloadFailure, hasFile, sizeOf } from "./files";
import { deviceStatus } from "./status.svelte";
import type { Message, Outcome, Task } from "./worker";

/** A worker that the system has killed says nothing, so silence for this long counts as death. */
const SILENCE_MS = 40_000;
/** How much of the progress bar is the download. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.9;
const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "standard-library",
];

/** Stands among a call's arguments for the file that is sent with it. */
export const FILE = { file: true };

export interface Call extends Omit<WorkerRequest, "language"> {
  /** The game whose rules the call needs. */
  game?: string;
  file?: Blob;
}

/** The worker failed, through no fault of the request that we know of. It may be tried again. */
export class WorkerFailure extends ApiError {
  constructor() {
    super(503, say("worker-failed"));
  }
}

let worker: Worker | undefined;
const installed = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

/** Runs some work once all earlier work has ended. Only such work may use `callPython`. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

export async function callPython({ game, file, ...call }: Call): Promise<WorkerReply> {
  await loadPython(game);
  const request = JSON.stringify({ ...call, language: settings.language });
  return JSON.parse(await send({ request, file }));
}

/** Returns the call's own reply, or throws its refusal. */
export function replyOf({ reply, refusal, status }: WorkerReply) {
  if (refusal) throw new ApiError(status!, refusal.message, refusal.rule);
  return reply;
}

/** Loads whatever is still missing of Python and of a game's rules. */
export async function loadPython(game = ""): Promise<void> {
  const games = hasFile(`${game}.guide`) && !installed.has(game) ? [game] : [];
  const [runtime, packages] = worker ? [[], games] : [RUNTIME, ["insuto", ...games]];
  if (!packages.length) return;
  const total = [...runtime, ...packages].reduce((sum, name) => sum + sizeOf(`python.${name}`), 0);
  const addresses = (names: string[]) => names.map((name) => addressOf(`python.${name}`));
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  deviceStatus.progress = 0;
  try {
    await send({ runtime: addresses(runtime), packages: addresses(packages) }, (bytes) => {
      deviceStatus.progress = (DOWNLOAD_SHARE * bytes) / total;
    });
    if (games.length) {
      installed.add(game);
      await callPython({ call: "import_game", arguments: [game] });
    }
  } finally {
    deviceStatus.progress = null;
  }
}

async function send(task: Task, onDownloaded = (_: number) => {}): Promise<string> {
  const running = worker!;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const outcome = await new Promise<Outcome>((resolve) => {
    const listen = () => {
      clearTimeout(timer);
      timer = setTimeout(() => resolve({ crash: "The worker did not answer." }), SILENCE_MS);
    };
    running.onmessage = ({ data }: MessageEvent<Message>) => {
      if (!("downloaded" in data)) return resolve(data);
      onDownloaded(data.downloaded);
      listen();
    };
    // An error with no message means that the worker's own script could not be fetched.
    running.onerror = ({ message }) =>
      resolve(message ? { crash: message } : { downloadFailed: true });
    listen();
    running.postMessage(task);
  });
  clearTimeout(timer);
  running.onmessage = null;
  if ("result" in outcome) return outcome.result;
  // A game that could not be fetched leaves a running Python as it was.
  if ("crash" in outcome || ("runtime" in task && task.runtime.length)) {
    running.terminate();
    worker = undefined;
    installed.clear();
  }
  if ("downloadFailed" in outcome) throw downloadFailure();
  console.error(outcome.crash);
  throw new WorkerFailure();
}
