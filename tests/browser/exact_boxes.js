// Gives each element of the accessibility layer exactly the box that Flutter laid out, whatever fonts are installed.
// Flutter sets its invisible text in a system font. It stretches a label by its width rounded to whole pixels, so the
// box is a little off, and a button's text can spill over a neighbour and take its taps.

if (!window.exactBoxes) {
  window.exactBoxes = new CSSStyleSheet();
  exactBoxes.replaceSync(`
    flt-semantics-host, flt-semantics-host :not(input, textarea) { font-size: 0 !important; }
    flt-semantics-host span { display: block !important; width: 100%; height: 100%; transform: none !important; }
  `);
  document.adoptedStyleSheets.push(exactBoxes);
}
