// Registers the service worker, and offers a new version when one has been downloaded.

import { element } from "./client.js";

let registration = null;
let goodMoment = true;
let declined = false;

function update() {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (registration.waiting) registration.waiting.postMessage("take over");
  else location.reload(); // Another tab has already switched.
}

function decline() {
  declined = true;
  offerUpdate();
}

const offer = element("div", { className: "offer", role: "status" });

function showOffer() {
  const { say } = judgmentWords;
  offer.replaceChildren(
    element("span", {}, say("A new version is ready.")),
    element("button", { onclick: decline }, say("Later")),
    element("button", { onclick: update }, say("Update")),
  );
  document.body.append(offer);
}

// The offer steps aside while a game is being scored, and returns when it is over.
export function offerUpdate(betweenGames = goodMoment) {
  goodMoment = betweenGames;
  if (registration?.waiting && registration.active && goodMoment && !declined) showOffer();
  else offer.remove();
}

export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  registration = await navigator.serviceWorker.register(`${flet.assetBase}sw.js`);
  const follow = () => registration.installing?.addEventListener("statechange", () => offerUpdate());
  registration.addEventListener("updatefound", follow);
  follow();
  offerUpdate();

  const catchUp = () => {
    if (document.hidden) return;
    registration.update().catch(() => {}); // Offline is normal here.
    navigator.serviceWorker.ready.then(({ active }) => active.postMessage("fetch the rest"));
  };
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
  catchUp();
}
