// `await settled()` returns once the app has stopped drawing, and gives false if it never does.
// It has stopped when no frame, short timer or download is pending, and nothing more has come from the server.

(() => {
  const SHORT_MS = 400; // Debounces and delayed animations are shorter; blinks and fades are longer.
  const { requestAnimationFrame: onFrame, cancelAnimationFrame, setTimeout: after, clearTimeout, fetch } = window;
  const [frames, timers, downloads] = [new Set(), new Set(), new Set()];
  let activity = 0;

  const noted = (pending, start, callback, ...rest) => {
    const id = start((...given) => (pending.delete(id), activity++, callback(...given)), ...rest);
    pending.add(id);
    return id;
  };
  window.requestAnimationFrame = (callback) => noted(frames, onFrame, callback);
  window.cancelAnimationFrame = (id) => (frames.delete(id), cancelAnimationFrame(id));
  window.setTimeout = (callback, ms = 0, ...rest) =>
    ms > SHORT_MS ? after(callback, ms, ...rest) : noted(timers, after, callback, ms, ...rest);
  window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
  window.fetch = (...request) => {
    const download = fetch(...request).finally(() => (downloads.delete(download), activity++));
    downloads.add(download);
    return download;
  };

  window.settled = async (patience = 4000) => {
    for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
      const before = activity;
      // A server answers these after the work that it already has in hand.
      for (let trips = 0; trips < 2; trips++) {
        if (!flet.pyodide) await fetch("/manifest.json", { method: "HEAD", cache: "no-store" }).catch(() => {});
        await new Promise(onFrame);
      }
      if (activity === before && frames.size + timers.size + downloads.size === 0) return true;
    }
    return false;
  };
})();
