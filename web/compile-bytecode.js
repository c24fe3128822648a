// Compiles each folder of Python in the folder given, for scripts/site_python.py. Bytecode fits
// only the version of Python that made it, so Pyodide's own does the work. It then imports
// all of Insuto, which fails if it needs a package that is not there, or one of the standard
// modules that the other arguments name.
import { loadPyodide } from "pyodide";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [folder, ...unusedModules] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/parts", folder);
pyodide.runPython(`
from importlib.util import cache_from_source
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for part in Path("/parts").iterdir():
    for source in [*part.rglob("*.py")]:
        options = {
            "dfile": str(source.relative_to(part)),
            "doraise": True,
            "invalidation_mode": PycInvalidationMode.UNCHECKED_HASH,
        }
        if part.name == "standard-library":  # It is imported from its zip, and needs no source.
            compile(source, f"{source}c", optimize=2, **options)
            source.unlink()
        else:  # Games and maps are found by their source files, whose text is then never read.
            ours = source.is_relative_to(part / "insuto")  # The others need no docstrings.
            compile(source, cache_from_source(source), optimize=0 if ours else 2, **options)
            source.write_bytes(b"")
`);
pyodide.runPython(`
import importlib, shutil, sys

sys.modules.update(dict.fromkeys(${JSON.stringify(unusedModules)}))
for part in Path("/parts").iterdir():
    if part.name != "standard-library":
        shutil.copytree(part, ".", dirs_exist_ok=True)
importlib.invalidate_caches()
for source in Path().glob("insuto/**/*.py"):
    importlib.import_module(".".join(source.with_suffix("").parts).removesuffix(".__init__"))
for imported_late in ("bs4", "fluent.runtime", "tomli_w"):
    importlib.import_module(imported_late)
`);
