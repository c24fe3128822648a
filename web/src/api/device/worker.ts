/** The Web Worker. It runs `insuto.site.worker` under Pyodide, and stores no table. */

import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { fetchUnpacked } from "./gzip";
import { keepSnapshot, readSnapshot } from "./memorySnapshot";

/** `runtime` has the addresses of Pyodide's files, in the order of `start`'s parameters. */
export type Task = { runtime: string[]; packages: string[] } | { request: string; file?: Blob };

export type Outcome = { result: string } | { crash: string } | { downloadFailed: true };

/** Before a task's outcome, the worker may say how many bytes it has downloaded for it. */
export type Message = Outcome | { downloaded: number };

const PROGRESS_BYTES = 100_000;

const IMPORTS = `
import gc, importlib, random, time
from insuto.service import Environment
from insuto.site.worker import Worker

gc.freeze()
`;
const BEGIN = `
worker = Worker(Environment(random.SystemRandom(), time.time))
lambda request, file=None: worker.call(request, file.to_bytes() if file is not None else None)
`;

let pyodide: PyodideAPI;
let call: ((request: string, file?: Uint8Array) => string) | undefined;

const post = (message: Message) => self.postMessage(message);

class DownloadFailure extends Error {}

async function start([loader, module, wasm, lock, library]: ArrayBuffer[], snapshot?: ArrayBuffer) {
  const imported = (file: ArrayBuffer) => {
    const address = URL.createObjectURL(new Blob([file], { type: "text/javascript" }));
    return import(/* @vite-ignore */ address);
  };
  // Pyodide can be handed every file but its WebAssembly, which it only ever fetches.
  const realFetch = self.fetch;
  const files = new Map([
    ["unpacked:/pyodide.asm.wasm", wasm],
    ["unpacked:/python_stdlib.zip", library],
  ]);
  self.fetch = async (address, options) => {
    const file = files.get(`${address}`);
    const headers = { "Content-Type": "application/wasm" };
    return file ? new Response(file, { headers }) : realFetch(address, options);
  };
  const load: typeof loadPyodide = (await imported(loader)).loadPyodide;
  pyodide = await load({
    indexURL: "unpacked:/",
    createPyodideModule: (await imported(module)).default,
    lockFileContents: new TextDecoder().decode(lock),
    stderr: console.info,
    // Pyodide calls these two experimental, so test them again before changing its version.
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
  self.fetch = realFetch;
}

/** Pyodide's `unpackArchive` does this in Python, several times slower. */
function unpack(archives: ArrayBuffer[]): void {
  for (const archive of archives) {
    for (const [path, content] of Object.entries(unzipSync(new Uint8Array(archive)))) {
      pyodide.FS.mkdirTree(pyodide.PATH.dirname(`${pyodide.FS.cwd()}/${path}`));
      pyodide.FS.writeFile(path, content, { canOwn: true });
    }
  }
}

/** Python starts while the packages are on their way. With a `runtime`, the first is Insuto. */
async function load(runtime: string[], packages: string[]): Promise<void> {
  let [downloaded, reported] = [0, 0];
  const count = (bytes: number) => {
    if ((downloaded += bytes) > reported + PROGRESS_BYTES)
      post({ downloaded: (reported = downloaded) });
  };
  const download = (addresses: string[]) =>
    Promise.all(addresses.map((address) => fetchUnpacked(address, count))).catch(() => {
      throw new DownloadFailure();
    });
  if (call) {
    unpack(await download(packages));
  } else {
    const sources = [...runtime, packages[0]];
    const [files, snapshot] = await Promise.all([download(runtime), readSnapshot(sources)]);
    try {
      const [[insuto, ...games]] = await Promise.all([download(packages), start(files, snapshot)]);
      unpack([insuto]);
      if (!snapshot) {
        pyodide.runPython(IMPORTS);
        void keepSnapshot(sources, pyodide.makeMemorySnapshot());
      }
      call = pyodide.runPython(BEGIN);
      unpack(games);
    } catch (error) {
      if (snapshot && !(error instanceof DownloadFailure)) await keepSnapshot(sources);
      throw error;
    }
  }
  pyodide.runPython("importlib.invalidate_caches()");
}

async function perform(task: Task): Promise<string> {
  if ("request" in task) {
    return call!(task.request, task.file && new Uint8Array(await task.file.arrayBuffer()));
  }
  await load(task.runtime, task.packages);
  return "";
}

self.onmessage = ({ data }: MessageEvent<Task>) =>
  perform(data).then(
    (result) => post({ result }),
    (error) =>
      post(error instanceof DownloadFailure ? { downloadFailed: true } : { crash: `${error}` }),
  );
