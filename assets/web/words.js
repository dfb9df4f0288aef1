// The page's own sentences, in the language that was picked on this device, or else in the device's.
// It is written into the page after `judgmentSentences`, in JavaScript that an old browser can read.

var judgmentWords = (function () {
  var PICKED = "flutter.judgment-scorer.language"; // Where the app's picker keeps it, through Flet.

  function language() {
    var wanted = [].concat(navigator.languages || navigator.language);
    try {
      wanted.unshift(JSON.parse(localStorage.getItem(PICKED)));
    } catch (error) {}
    for (var at = 0; at < wanted.length; at++) {
      var code = String(wanted[at]).toLowerCase().split("-")[0];
      if (Object.prototype.hasOwnProperty.call(judgmentSentences, code)) return code;
    }
    return "en";
  }

  function say(english) {
    return judgmentSentences[language()][english] || english;
  }

  document.documentElement.lang = language();
  return { language: language, say: say };
})();
