// Comes back by itself from what a phone does to a page. It is written into the page, so it runs when nothing
// else could be loaded, and it is in old-fashioned JavaScript, so it can tell an old browser so.

var judgmentRecovery = (function () {
  var RELOADS = "judgment-scorer/reloads";
  var MOST_RELOADS = 3; // In a minute. After that it waits to be asked.
  var RETRY_MS = 700;
  var contexts = [];
  var stopped = false;
  var reason = "";

  // Covers the app, which from now on takes no tap and no key.
  function stop(sentence, button) {
    stopped = true;
    if (!document.body) return addEventListener("DOMContentLoaded", stop.bind(null, sentence, button));
    var cover = document.getElementById("stopped") || document.body.appendChild(document.createElement("div"));
    cover.id = "stopped";
    cover.className = "cover stopped";
    cover.setAttribute("role", "alert");
    cover.textContent = "";
    cover.appendChild(document.createElement("p")).textContent = judgmentWords
      .say(sentence)
      .replace("{reason}", function () {
        return reason;
      });
    if (!button) return;
    var again = cover.appendChild(document.createElement("button"));
    again.textContent = judgmentWords.say(button);
    again.onclick = function () {
      location.reload();
    };
  }

  // Where reloads cannot be counted, none is made unasked.
  function mayReload() {
    try {
      var recent = JSON.parse(sessionStorage.getItem(RELOADS) || "[]").filter(function (at) {
        return Math.abs(Date.now() - at) < 60000;
      });
      if (recent.length >= MOST_RELOADS) return false;
      sessionStorage.setItem(RELOADS, JSON.stringify(recent.concat(Date.now())));
      return true;
    } catch (error) {
      return false;
    }
  }

  // A reload with nobody to answer it would leave the browser's own error page, from which there is no way back.
  function reloadWhenPossible() {
    function later() {
      setTimeout(reloadWhenPossible, RETRY_MS);
    }
    if (document.hidden) return later();
    fetch(document.baseURI, { cache: "no-store" }).then(function (reply) {
      if (reply.status >= 429) later();
      else if (mayReload()) location.reload();
      else stop("The app could not start again ({reason}). Your saved games are untouched.", "Try again");
    }, later);
  }

  function restart(cause) {
    if (stopped) return;
    console.warn("Starting again:", cause);
    reason = String((cause && cause.message) || cause).trim().split("\n").pop().slice(0, 160);
    stop("Everything entered so far is saved. The app is starting again…");
    setTimeout(reloadWhenPossible, 300);
  }

  // Without its graphics context the picture freezes, while taps would go on being saved behind it.
  [window.HTMLCanvasElement, window.OffscreenCanvas].forEach(function (Canvas) {
    if (!Canvas) return;
    var getContext = Canvas.prototype.getContext;
    Canvas.prototype.getContext = function () {
      var context = getContext.apply(this, arguments);
      if (context && context.isContextLost && /webgl/.test(arguments[0]) && contexts.indexOf(context) < 0) {
        contexts.push(context);
        this.addEventListener("webglcontextlost", restart.bind(null, "the graphics context was lost"));
      }
      return context;
    };
  });

  // A context is lost a moment before its event says so.
  function isStopped() {
    contexts.forEach(function (context) {
      if (context.isContextLost()) restart("the graphics context was lost");
    });
    return stopped;
  }

  ["pointerdown", "pointerup", "click", "keydown"].forEach(function (kind) {
    addEventListener(
      kind,
      function (event) {
        var ours = event.target.closest && event.target.closest("#stopped");
        if (isStopped() && !ours) event.stopImmediatePropagation();
      },
      true
    );
  });

  function failedToLoad(cause) {
    if (document.getElementById("loading")) restart(cause);
  }
  addEventListener(
    "error",
    function (event) {
      if (event.target.tagName === "SCRIPT") failedToLoad(event.target.src);
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    // Each browser's words for a download that failed or was cut short.
    if (/fetch|load|network|import|webassembly/i.test(event.reason)) failedToLoad(event.reason);
  });

  // Pyodide needs Safari 16.4 or Chrome 112. The first is also when Safari gained isWellFormed.
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  if (flet.pyodide && (!"".isWellFormed || (chrome && chrome[1] < 112))) {
    stop("This browser is too old for the app. It needs Safari 16.4 (iOS 16.4), Chrome 112, Firefox 119 or newer.");
  }

  return { restart: restart, stop: stop, isStopped: isStopped };
})();
