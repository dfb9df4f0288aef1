// Where Python finds the app's code. The build lays it out in the same way before it takes the snapshot.

export const HOME = "/app";
export const LIBRARIES = "/libraries.zip";

// The same on every device and for both kinds of start. Saved dictionaries cannot be given a new hash seed.
export const pythonOptions = () => ({ env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONHASHSEED: "0", LANG: "C.UTF-8" } });

// Pure Python is imported straight from its zip. Binary modules and data need to be real files.
export function layOut(pyodide, [libraries, app]) {
  pyodide.FS.writeFile(LIBRARIES, libraries);
  pyodide.unpackArchive(app, "zip", { extractDir: HOME });
  pyodide.runPython(`import sys; sys.path[:0] = ["${HOME}", "${LIBRARIES}"]`);
}
