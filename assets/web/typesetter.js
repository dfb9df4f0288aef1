// The worker that makes one PDF. See typesetting.js.

import { startPython, unpack } from "./python.js";

async function withEngine(language) {
  const pyodide = await startPython(() => {});
  await unpack(pyodide, "export-engine.zip");
  if (language !== "en") await unpack(pyodide, `languages/${language}.zip`);
  return pyodide;
}

onmessage = async ({ data: { order, language } }) => {
  const pyodide = await withEngine(language).catch(() => withEngine(language)).catch(console.warn);
  try {
    postMessage({ answer: pyodide?.pyimport("judgment_scorer.hosts.browser.export_engine").fulfil(order) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
