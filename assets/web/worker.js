// Runs the app off the page's thread. An array holds Flet's own messages; anything else is news for our page.

import { startPython } from "./python.js";

const waiting = [];

// A tap's patches go over together, so that they are painted in one frame.
function flush() {
  const packets = waiting.splice(0);
  if (packets.length) postMessage(packets, packets.map((bytes) => bytes.buffer));
}

function tell(kind, value) {
  flush();
  postMessage({ kind, value });
}

try {
  const pyodide = await startPython(tell);
  const link = { documentUrl: new URL("..", import.meta.url).href };
  pyodide.registerJsModule("flet_js", link);
  await pyodide.runPythonAsync("import main");
  await link.start_connection((packet) => {
    if (waiting.push(packet.toJs()) === 1) queueMicrotask(flush);
  });
  onmessage = ({ data }) => (data.abilities ? link.hear(data.abilities) : link.send(data));
  tell("ready");
} catch (error) {
  tell("failed", String(error));
}
