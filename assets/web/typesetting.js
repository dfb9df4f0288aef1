// A PDF is made by a second Python, in a worker that then ends: WebAssembly gives back memory in no other
// way. The page starts that worker, so that nothing depends on how a browser treats a worker's worker.

const ENGINE = new URL("../export-engine.zip", import.meta.url).href;

export async function engineIsStored() {
  const cache = await self.caches?.open(`judgment-scorer ${new URL("..", import.meta.url).href}`);
  return (await cache?.keys())?.some((request) => request.url.startsWith(ENGINE)) ?? false;
}

export const engineIsInReach = () =>
  fetch(ENGINE, { method: "HEAD", cache: "no-store" }).then((reply) => reply.ok, () => false);

// The service worker stores it on its way through. `goOn(bytes so far)` may stop it.
export async function fetchEngine(goOn) {
  try {
    const response = await fetch(ENGINE);
    const reader = response.body.getReader();
    for (let size = 0; response.ok && goOn(size); ) {
      const { done, value } = await reader.read();
      if (done) return true;
      size += value.length;
    }
    await reader.cancel();
  } catch (error) {
    console.warn(error);
  }
  return false;
}

// In the app's worker. Gives the bytes of the answer, or nothing when the engine could not be loaded.
export function typesetElsewhere(order, language) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ kind: "typeset", value: { order, language, port: port2 } }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.error) reject(new Error(data.error));
      else resolve(data.answer);
    };
  });
}

// In the page. `startWorker(script)` gives a worker that knows about this device.
export function typeset({ order, language, port }, startWorker) {
  const worker = startWorker("typesetter.js");
  const finish = (outcome) => {
    worker.terminate();
    port.postMessage(outcome);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish({});
  worker.postMessage({ order, language });
}
