/** The Web Worker. It runs `insuto.site.worker` under Pyodide, and fetches and stores nothing. */

import type { loadPyodide, PyodideAPI } from "pyodide";

type Runtime = Record<"loader" | "module" | "wasm" | "lock" | "library", Blob>;

export type Task = { start: Runtime } | { install: Blob } | { request: string; file?: Blob };

export type Outcome = { result: string } | { crash: string };

const BEGIN = `
import importlib, random, time
from insuto.service import Environment
from insuto.site.worker import Worker

worker = Worker(Environment(random.SystemRandom(), time.time))
lambda request, file=None: worker.call(request, file.to_bytes() if file is not None else None)
`;

let pyodide: PyodideAPI;
let call: ((request: string, file?: Uint8Array) => string) | undefined;

function addressOf(file: Blob, type: string): string {
  return URL.createObjectURL(new Blob([file], { type }));
}

async function start({ loader, module, wasm, lock, library }: Runtime) {
  const imported = (file: Blob) => import(/* @vite-ignore */ addressOf(file, "text/javascript"));
  // Pyodide can be handed every file but its WebAssembly, which it only ever fetches.
  const files = new Map([
    ["/pyodide.asm.wasm", new Blob([wasm], { type: "application/wasm" })],
    ["/python_stdlib.zip", library],
  ]);
  self.fetch = async (address) => new Response(files.get(new URL(`${address}`).pathname));
  const load: typeof loadPyodide = (await imported(loader)).loadPyodide;
  pyodide = await load({
    indexURL: `${location.origin}/`,
    createPyodideModule: (await imported(module)).default,
    lockFileContents: await lock.text(),
    stderr: console.info,
  });
}

async function perform(task: Task): Promise<string> {
  if ("start" in task) {
    await start(task.start);
  } else if ("install" in task) {
    pyodide.unpackArchive(await task.install.arrayBuffer(), "zip");
    call ??= pyodide.runPython(BEGIN);
    pyodide.runPython("importlib.invalidate_caches()");
  } else {
    return call!(task.request, task.file && new Uint8Array(await task.file.arrayBuffer()));
  }
  return "";
}

const reply = (outcome: Outcome) => self.postMessage(outcome);

self.onmessage = ({ data }: MessageEvent<Task>) =>
  perform(data).then(
    (result) => reply({ result }),
    (error) => reply({ crash: `${error}` }),
  );
