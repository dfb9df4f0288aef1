// Starts Python in the browser with the app's code on its path.

import { Records, plainError } from "./records.js";

const HOME = "/app";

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

// `tell(kind, value)` passes news to the page. Python sees it, with the rest, as the module `judgment_page`.
export async function startPython(tell) {
  const { loadPyodide } = await import("../pyodide/pyodide.mjs");
  const step = (value) => {
    tell("step");
    return value;
  };
  const [pyodide, libraries, app] = await Promise.all(
    [loadPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1" } }), download("libraries.zip"), download("app.zip")].map(
      (loading) => loading.then(step),
    ),
  );
  // Pure Python is imported straight from its zip. Binary modules and data need to be real files.
  pyodide.FS.writeFile("/libraries.zip", libraries);
  pyodide.unpackArchive(app, "zip", { extractDir: HOME });
  pyodide.runPython(`import sys; sys.path[:0] = ["${HOME}", "/libraries.zip"]`);
  pyodide.registerJsModule("judgment_page", {
    tell,
    Records,
    inATab: device.inATab ?? false,
    address: new URL("..", import.meta.url).href,
    storageIsKept: async () => (await navigator.storage?.persisted?.()) ?? false,
    unpack: async (name) => pyodide.unpackArchive(await download(name), "zip", { extractDir: HOME }),
  });
  return step(pyodide);
}
