// Starts Python in the browser with the app's code on its path.

import { HOME, LIBRARIES, layOut, pythonOptions } from "./layout.js";
import { Records, plainError } from "./records.js";
import { restoreSnapshot } from "./snapshot.js";
import { engineIsInReach, engineIsStored, fetchEngine, typesetElsewhere } from "./typesetting.js";

// The page hands these over as the worker's name.
const device = JSON.parse(self.name || "{}");
// Pyodide tells an iPad by this, to step round a crash in iPadOS 18 (pyodide#5670), but a worker lacks it.
if (!("maxTouchPoints" in navigator)) navigator.maxTouchPoints = device.touchPoints ?? 0;

async function download(name) {
  try {
    const response = await fetch(new URL(`../${name}`, import.meta.url));
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw plainError(cause);
  }
}

export async function unpack(pyodide, name) {
  pyodide.unpackArchive(await download(name), "zip", { extractDir: HOME });
}

// Null when there is no snapshot yet, or it cannot be used.
async function restored(loadPyodide, archives, snapshot) {
  try {
    if (!(await snapshot)?.length) return null;
    const pyodide = await restoreSnapshot(loadPyodide, pythonOptions(), await archives, await snapshot);
    pyodide.FS.writeFile(LIBRARIES, (await archives)[0], { canOwn: true });
    console.debug("Python started from its snapshot");
    return pyodide;
  } catch (error) {
    console.warn(`Python is starting the ordinary way. ${error}`);
    return null;
  }
}

async function ordinary(loadPyodide, archives) {
  const pyodide = await loadPyodide(pythonOptions());
  layOut(pyodide, await archives);
  return pyodide;
}

// When its WebAssembly fails, `loadPyodide` only logs that, and never settles (pyodide#6288).
const failing = (loadPyodide) => (options) =>
  new Promise((resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    loadPyodide(options).then(resolve, reject);
  });

async function load(step) {
  // Only the service worker is asked for the snapshot, so it never adds to a first launch.
  const snapshot = device.storedOffline ? download("snapshot.bin").catch(() => null) : null;
  const archives = Promise.all(["libraries.zip", "app.zip"].map((name) => download(name).then(step)));
  const loadPyodide = failing((await import("../pyodide/pyodide.mjs")).loadPyodide);
  return (await restored(loadPyodide, archives, snapshot)) ?? ordinary(loadPyodide, archives);
}

// `tell(kind, value)` passes news to the page. Python sees it, with the rest, as the module `judgment_page`.
export async function startPython(tell) {
  const step = (value) => {
    tell("step");
    return value;
  };
  const pyodide = step(await load(step));
  pyodide.registerJsModule("judgment_page", {
    tell,
    Records,
    typesetElsewhere,
    engineIsStored,
    engineIsInReach,
    fetchEngine,
    engineMegabytes: device.engineMegabytes ?? 0,
    language: device.language ?? "en",
    fetchLanguage: (code) => unpack(pyodide, `languages/${code}.zip`),
    inATab: device.inATab ?? false,
    address: new URL("..", import.meta.url).href,
    storageIsKept: async () => (await navigator.storage?.persisted?.()) ?? false,
  });
  return step(pyodide);
}
