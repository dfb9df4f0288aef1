// Runs the app off the page's thread. Bytes are Flet's own messages; anything else is news for our page.

import { startPython } from "./python.js";

const tell = (kind, value) => postMessage({ kind, value });

try {
  const pyodide = await startPython(tell);
  const link = { documentUrl: new URL("..", import.meta.url).href };
  pyodide.registerJsModule("flet_js", link);
  await pyodide.runPythonAsync("import main");
  await link.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  onmessage = (event) => link.send(event.data);
  tell("ready");
} catch (error) {
  tell("failed", String(error));
}
