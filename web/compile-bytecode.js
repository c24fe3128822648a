// Compiles each folder of Python in the folder given, for scripts/site_python.py. Bytecode fits
// only the version of Python that made it, so Pyodide's own does the work.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/parts", process.argv[2]);
pyodide.runPython(`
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
            compile(source, **options)
            source.write_bytes(b"")
`);
