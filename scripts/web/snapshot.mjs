// node snapshot.mjs SITE REHEARSAL: patches the site's Pyodide, runs the rehearsal in it, and writes snapshot.bin.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [site, rehearsal] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${site}/${name}`));
const { patched, restoreSnapshot, takeSnapshot } = await load("web/snapshot.js");
const { HOME, LIBRARIES, layOut, pythonOptions } = await load("web/layout.js");

// Node would print the line that failed, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const runtime = `${site}/pyodide/pyodide.asm.mjs`;
writeFileSync(runtime, patched(readFileSync(runtime, "utf8")));
const { loadPyodide } = await load("pyodide/pyodide.mjs");

const archives = ["libraries.zip", "app.zip"].map((name) => new Uint8Array(readFileSync(`${site}/${name}`)));
const rehearse = `exec(${JSON.stringify(readFileSync(rehearsal, "utf8"))}, {"__name__": "__main__"})`;
const snapshot = await takeSnapshot(loadPyodide, pythonOptions(), archives, HOME, (pyodide) => {
  layOut(pyodide, archives);
  pyodide.runPython(rehearse);
});

// A snapshot that cannot play fails the build, and not the phone.
const restored = await restoreSnapshot(loadPyodide, pythonOptions(), archives, snapshot);
restored.FS.writeFile(LIBRARIES, archives[0]);
restored.runPython(rehearse);

writeFileSync(`${site}/snapshot.bin`, gzipSync(snapshot, { level: 9, memLevel: 9 }));
