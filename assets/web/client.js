// Starts Flet's Flutter client from our own files alone.

import { keepWakeLock } from "./awake.js";
import { keepHistoryShallow } from "./history.js";

export const JAVASCRIPT = { compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" };
export const WEBASSEMBLY = {
  compileTarget: "dart2wasm",
  renderer: "skwasm",
  mainWasmPath: "main.dart.wasm",
  jsSupportRuntimePath: "main.dart.mjs",
};

// The client adds a script from a CDN for an animation player that the app never uses.
function ignoreOutsideScripts() {
  const source = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, "src");
  Object.defineProperty(HTMLScriptElement.prototype, "src", {
    ...source,
    set(address) {
      if (new URL(address, document.baseURI).origin === location.origin) source.set.call(this, address);
    },
  });
}

// The client asks for `fallback/FAMILY/...` when it lacks a glyph; it gets our font of that family.
function answerFallbackFonts() {
  const fetchFile = window.fetch.bind(window);
  window.fetch = (address, options) => {
    const family = /\/fallback\/(noto\w+)\//.exec(address)?.[1];
    const font = family && (flet.fallbackFonts[family] ?? flet.fallbackFonts["*"]);
    return fetchFile(font ? `${flet.assetBase}fonts/${font}` : address, options);
  };
}

// The client takes its file input out of the page as soon as it has clicked it. Nothing else refers to the
// input, so it could be collected before its files arrive.
function keepFileInput() {
  const click = HTMLInputElement.prototype.click;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") keepFileInput.last = this;
    click.call(this);
  };
}

// Safari stops painting a Flutter page that it has restored from its back/forward cache.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const firstFrame = new Promise((done) => addEventListener("flutter-first-frame", done, { once: true }));

// `builds` is in order of preference; the first that this browser can run is used.
export function startClient(builds) {
  ignoreOutsideScripts();
  answerFallbackFonts();
  keepHistoryShallow();
  keepFileInput();
  keepWakeLock();
  const config = {
    assetBase: flet.assetBase,
    entrypointBaseUrl: flet.assetBase,
    canvasKitBaseUrl: `${flet.assetBase}canvaskit/`,
    canvasKitVariant: "full", // Chromium has a smaller one, which would be a second copy to store.
    fontFallbackBaseUrl: `${flet.assetBase}fallback/`,
    // On two threads it garbles text and can freeze the page (flutter/flutter#190039), and crops a
    // screenshot to the window.
    forceSingleThreadedSkwasm: true,
  };
  _flutter.buildConfig = { builds };
  return _flutter.loader.load({
    config,
    onEntrypointLoaded: async (initializer) => (await initializer.initializeEngine(config)).runApp(),
  });
}

// The client shows a waiting page of its own, and then one frame of the app in Flet's colours.
export async function revealApp() {
  const cover = document.getElementById("loading");
  if (!cover) return;
  await firstFrame;
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  cover.remove();
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
