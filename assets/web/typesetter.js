// The worker that makes one PDF or picture. See typesetting.js.

import { startPython, unpack } from "./python.js";

async function withEngine() {
  const pyodide = await startPython(() => {});
  await unpack(pyodide, "export-engine.zip");
  return pyodide;
}

onmessage = async ({ data: order }) => {
  const pyodide = await withEngine().catch(console.warn);
  try {
    postMessage({ answer: pyodide?.pyimport("judgment_scorer.hosts.browser.export_engine").fulfil(order) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
