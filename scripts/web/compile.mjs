// node compile.mjs PYODIDE_FOLDER FOLDER...: turns each .py into a .pyc with the very Python that will run it.

import { pathToFileURL } from "node:url";

const [runtime, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide();

folders.forEach((folder, index) => pyodide.mountNodeFS(`/mounted/${index}`, folder));
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in list(Path("/mounted").rglob("*.py")):
    name = "/".join(source.parts[3:])
    py_compile.compile(
        source,
        cfile=source.with_suffix(".pyc"),
        dfile=name,
        doraise=True,
        optimize=0 if name.startswith("judgment_scorer") else 2,  # The libraries' docstrings are megabytes.
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
