/** Starts the worker, gives it one call at a time, and replaces it if it crashes or hangs. */

import { say } from "../../i18n/messages.svelte";
import { settings } from "../../storage/settings.svelte";
import { ApiError } from "../errors";
import type { WorkerReply, WorkerRequest } from "../generated/payloads";
import { download, hasFile, sizeOf } from "./files";
import { deviceStatus } from "./status.svelte";
import type { Outcome, Task } from "./worker";

/** A worker that the system has killed says nothing, so silence for this long counts as death. */
const SILENCE_MS = 40_000;
/** How much of the progress bar is the download. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.8;
const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "standard-library",
  "insuto",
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
  const needsGame = hasFile(`${game}.guide`) && !installed.has(game);
  const names = [...(worker ? [] : RUNTIME), ...(needsGame ? [game] : [])];
  if (!names.length) return;
  try {
    const files = await downloadAll(names.map((name) => `python.${name}`));
    if (!worker) {
      const [loader, module, wasm, lock, library] = files.splice(0, 5);
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      await send({ start: { loader, module, wasm, lock, library } });
      deviceStatus.progress = (1 + DOWNLOAD_SHARE) / 2;
    }
    for (const install of files) await send({ install });
    if (needsGame) {
      installed.add(game);
      await callPython({ call: "import_game", arguments: [game] });
    }
  } finally {
    deviceStatus.progress = null;
  }
}

async function downloadAll(names: string[]): Promise<Blob[]> {
  const total = names.reduce((sum, name) => sum + sizeOf(name), 0);
  let [received, failed] = [0, false];
  deviceStatus.progress = 0;
  const count = (bytes: number) => {
    received += bytes;
    if (!failed) deviceStatus.progress = DOWNLOAD_SHARE * Math.min(1, received / total);
  };
  try {
    return await Promise.all(names.map((name) => download(name, count)));
  } catch (error) {
    failed = true;
    throw error;
  }
}

async function send(task: Task): Promise<string> {
  const running = worker!;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const outcome = await new Promise<Outcome>((resolve) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = (event) => resolve({ crash: event.message ?? "The worker did not load." });
    timer = setTimeout(() => resolve({ crash: "The worker did not answer." }), SILENCE_MS);
    running.postMessage(task);
  });
  clearTimeout(timer);
  if ("result" in outcome) return outcome.result;
  console.error(outcome.crash);
  running.terminate();
  worker = undefined;
  installed.clear();
  throw new WorkerFailure();
}
