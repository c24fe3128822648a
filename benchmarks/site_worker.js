// Runs a Python script in the static site's own Pyodide, for benchmarks/site_worker.py.
// The arguments are the folder of the site's unpacked files, the slowdown, the script and its own.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [folder, slowdown, script, ...words] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder, stdLibURL: `${folder}/standard-library` });
for (const part of ["insuto", "game"]) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(`${folder}/${part}`)), "zip");
}
pyodide.mountNodeFS("/benchmarks", dirname(script));
pyodide.globals.set("cpu_seconds", () => {
  const { user, system } = process.threadCpuUsage();
  return ((user + system) / 1e6) * Number(slowdown);
});
pyodide.runPython(`
import runpy, sys, time
time.process_time = cpu_seconds
sys.dont_write_bytecode = True
sys.path.append("/benchmarks")
sys.argv = ${JSON.stringify([`/benchmarks/${basename(script)}`, ...words])}
runpy.run_path(sys.argv[0], run_name="__main__")
None
`);
