// The page of a served app: it says when the server is out of reach, and starts afresh when it is back.

import { JAVASCRIPT, WEBASSEMBLY, element, revealApp, startClient } from "./client.js";
import { obey, reportAbilities } from "./sound.js";
import { stamped } from "./touches.js";

const SILENCE_MS = 10000; // The server sends a heartbeat every three seconds.
const GRACE_MS = 4000;
const RETRY_MS = 700;

// The scorekeeper's key is in a cookie by now, and need not stay in the address bar.
const link = /^\/join\/[^/]+\/?/;
const base = new URL(document.baseURI).pathname;
history.replaceState(history.state, "", location.pathname.replace(link, base) + location.search);

const notice = element("div", { className: "cover veil", role: "alert" });

function showNotice() {
  const { say } = judgmentWords;
  notice.replaceChildren(
    element("h1", {}, say("Connection lost")),
    element("p", {}, say("Everything entered so far is saved. This screen comes back by itself when it can connect again.")),
    element("progress", { ariaLabel: say("Reconnecting") }),
  );
  document.body.append(notice);
}

let socket = null;
let lastHeard = Infinity;
const isClosed = () => socket?.readyState >= WebSocket.CLOSING;
const isLost = () => isClosed() || Date.now() - lastHeard > SILENCE_MS;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

function showState() {
  if (!isLost()) notice.remove();
  else if (!notice.isConnected) showNotice();
}

// A bundle is one byte, and then each of Flet's packets behind its length.
function* unpack(bundle) {
  const view = new DataView(bundle);
  for (let at = 1; at < bundle.byteLength; ) {
    const end = at + 4 + view.getUint32(at);
    yield bundle.slice(at + 4, end);
    at = end;
  }
}

// Flet's client would reconnect and replay the taps made meanwhile, onto a game that may have moved on.
// So it is never told that its socket has closed.
window.WebSocket = new Proxy(WebSocket, {
  construct(Socket, [address]) {
    socket = new Socket(`${address}?page=${judgmentWords.language()}`);
    socket.send = (packet) => Socket.prototype.send.call(socket, stamped(packet));
    socket.addEventListener("open", () => reportAbilities((json) => socket.send(json)));
    for (const ending of ["close", "error"]) {
      socket.addEventListener(ending, (event) => {
        event.stopImmediatePropagation();
        showState();
      });
    }
    socket.addEventListener("message", (event) => {
      if (!event.isTrusted) return; // One of Flet's own packets, unpacked below.
      event.stopImmediatePropagation();
      lastHeard = Date.now();
      showState();
      if (typeof event.data !== "string") {
        for (const data of unpack(event.data)) socket.dispatchEvent(new MessageEvent("message", { data }));
      } else if (event.data.startsWith("{")) obey(event.data);
      else revealApp();
    });
    return socket;
  },
});

// A refusal counts as an answer: loading the page then shows its reason.
async function serverAnswers() {
  const request = new AbortController();
  setTimeout(() => request.abort(), GRACE_MS);
  try {
    return (await fetch(base, { method: "HEAD", signal: request.signal })).status < 429;
  } catch {
    return false;
  }
}

async function watch() {
  for (;;) {
    await pause(RETRY_MS);
    showState();
    if (!isLost() || document.hidden || !(await serverAnswers())) continue;
    if (!isClosed()) await pause(GRACE_MS); // A server that was only busy speaks again on the same socket.
    if (!isLost()) continue;
    // A page that never heard the server did not load, and may fail the same way again: those reloads are counted.
    if (lastHeard === Infinity) return judgmentRecovery.restart("the socket did not open");
    return location.reload();
  }
}

addEventListener("keydown", (event) => isLost() && event.stopImmediatePropagation(), true);
startClient([WEBASSEMBLY, JAVASCRIPT]);
watch();
