// The page of the installable app. Python and Flet's client start side by side, behind our loading screen.

import { JAVASCRIPT, WEBASSEMBLY, element, revealApp, startClient } from "./client.js";
import { keepOffline, offerUpdate } from "./offline.js";
import { Records } from "./records.js";
import { obey, reportAbilities } from "./sound.js";
import { stamped } from "./touches.js";
import { typeset } from "./typesetting.js";

const STEPS = 7; // Four from python.js, then the app's imports, the client and the first screen.
const progress = document.getElementById("progress");

function advance() {
  progress.max = STEPS + 1;
  progress.value += 1;
}

function watchTheStore() {
  const records = new Records("judgment-scorer");
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden && (await records.hasBeenDropped())) judgmentRecovery.restart("IndexedDB was dropped");
  });
}

function startWorker(script) {
  // What a worker cannot find out for itself.
  const device = {
    touchPoints: navigator.maxTouchPoints,
    inATab: !(navigator.standalone || matchMedia("(display-mode: standalone)").matches),
    language: judgmentWords.language(),
    engineMegabytes: flet.engineMegabytes,
    storedOffline: !!navigator.serviceWorker?.controller,
  };
  return new Worker(new URL(script, import.meta.url), { type: "module", name: JSON.stringify(device) });
}

function start() {
  const worker = startWorker("worker.js");
  let toClient, pythonIsReady;
  const ready = new Promise((resolve) => (pythonIsReady = resolve));
  const couldNotStart = (cause) => {
    judgmentRecovery.restart(cause);
    keepOffline(); // A newer version may mend it.
  };
  const news = {
    step: advance,
    order: obey,
    listening: () => reportAbilities((abilities) => worker.postMessage({ abilities })),
    failed: couldNotStart,
    storeLost: judgmentRecovery.restart,
    typeset: (job) => typeset(job, startWorker),
    ready() {
      advance();
      pythonIsReady();
    },
    drawn() {
      advance();
      revealApp();
      keepOffline();
      watchTheStore();
    },
    round(json) {
      judgmentRound.keep(json);
      offerUpdate(!json);
    },
  };
  worker.onerror = couldNotStart;
  worker.onmessage = ({ data }) => {
    if (Array.isArray(data)) for (const packet of data) toClient(packet);
    else news[data.kind](data.value);
  };

  // The three functions through which Flet's client reaches a Python in the browser.
  globalThis.jsConnect = async (_app, _args, receive) => {
    toClient = receive;
    advance();
    await ready;
  };
  globalThis.jsSend = async (_app, packet) => worker.postMessage(stamped(packet));
  globalThis.jsDisconnect = async () => worker.terminate();

  // The WebAssembly client starts in two thirds of the time. Without these it would ask for a larger renderer.
  const quicker = flet.webAssemblyClient && window.ImageDecoder && Intl.v8BreakIterator && Intl.Segmenter;
  startClient(quicker ? [WEBASSEMBLY, JAVASCRIPT] : [JAVASCRIPT]).catch(couldNotStart);
  navigator.storage?.persist?.();
}

advance();
if (!isSecureContext) judgmentRecovery.stop("This app needs an https:// address to keep games safely.");
if (!judgmentRecovery.isStopped()) start();
