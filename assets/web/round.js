// The round that was being played, shown while the app starts. Python words all of it (round_view/loading_page.py).
// It is written into the page, so that it shows before anything else has loaded.

var judgmentRound = (function () {
  var KEY = "judgment-scorer/round";

  function part(parent, name, words, tag) {
    var made = parent.appendChild(document.createElement(tag || "div"));
    made.className = name;
    made.textContent = words || "";
    return made;
  }

  function show(round) {
    var cover = document.getElementById("loading");
    var view = part(cover, "round");
    var band = part(view, "band");
    var left = part(band, "where");
    part(left, "small", round.progress);
    part(left, "cards", round.cards);
    var right = part(band, "trump");
    part(right, "small", round.trump_caption);
    part(right, "", round.trump);
    part(band, round.is_red ? "suit red" : "suit", round.sign);
    var table = part(view, "", "", "table");
    var headings = part(table, "headings", "", "tr");
    [""].concat(round.headings).forEach(function (words) {
      part(headings, "", words, "th");
    });
    round.players.forEach(function (player) {
      var row = part(table, player.is_asked ? "asked" : "", "", "tr");
      var name = part(row, "name", "", "td");
      part(name, "badge", player.initials, "span").style.background = player.colour;
      part(name, "", player.name, "bdi");
      player.figures.forEach(function (words) {
        part(row, "", words, "td");
      });
    });
    cover.className += " with-round";
    document.getElementById("step").textContent = round.waiting;
  }

  // The round is a convenience, so a browser that withholds localStorage just goes without it.
  function keep(json) {
    try {
      localStorage.removeItem("judgment-scorer/standings"); // Release 1.1 kept only the totals, there.
      if (json) localStorage.setItem(KEY, json);
      else localStorage.removeItem(KEY);
    } catch (error) {}
  }

  try {
    var kept = flet.pyodide && localStorage.getItem(KEY);
    if (kept) show(JSON.parse(kept));
  } catch (error) {}
  return { keep: keep };
})();
