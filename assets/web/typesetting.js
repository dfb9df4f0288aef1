// A PDF or picture is made by a second Python, in a worker that then ends: WebAssembly gives back memory in no other
// way. The page starts that worker, so that nothing depends on how a browser treats a worker's worker.

// In the app's worker. Gives the bytes of the answer, or nothing when the engine could not be loaded.
export function typesetElsewhere(order) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ kind: "typeset", value: { order, port: port2 } }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.error) reject(new Error(data.error));
      else resolve(data.answer);
    };
  });
}

// In the page. `startWorker(script)` gives a worker that knows about this device.
export function typeset({ order, port }, startWorker) {
  const worker = startWorker("typesetter.js");
  const finish = (outcome) => {
    worker.terminate();
    port.postMessage(outcome);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish({});
  worker.postMessage(order);
}
