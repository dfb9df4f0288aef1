"""Our page around Flet's web client, shared by the server and the installable web app."""

import html
import json
from collections.abc import Collection, Mapping
from string import Template

from judgment_scorer.resources import ASSETS
from judgment_scorer.ui.kit.theme import FONTS
from judgment_scorer.wording.page import PAGE

__all__ = ["CONTENT_POLICY", "FONT_MANIFEST", "app_page", "notice_page"]

CONTENT_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:"

# Each script's font, and its block of characters.
_SCRIPTS = {
    "arabic": ("NotoSansArabic-Regular.ttf", "0600-06FF"),
    "devanagari": ("NotoSans-Regular.ttf", "0900-097F"),
    "bengali": ("NotoSansBengali-Regular.ttf", "0980-09FF"),
    "gurmukhi": ("NotoSansGurmukhi-Regular.ttf", "0A00-0A7F"),
    "gujarati": ("NotoSansGujarati-Regular.ttf", "0A80-0AFF"),
    "oriya": ("NotoSansOriya-Regular.ttf", "0B00-0B7F"),
    "tamil": ("NotoSansTamil-Regular.ttf", "0B80-0BFF"),
    "telugu": ("NotoSansTelugu-Regular.ttf", "0C00-0C7F"),
    "kannada": ("NotoSansKannada-Regular.ttf", "0C80-0CFF"),
    "malayalam": ("NotoSansMalayalam-Regular.ttf", "0D00-0D7F"),
}

_FALLBACK_FONTS = {
    "notosans": "NotoSans-Regular.ttf",
    **{f"notosans{script}": font for script, (font, _) in _SCRIPTS.items()},
    "*": "Twemoji.ttf",
}
"""For a missing glyph the client asks for a Noto family. It retries without end until it gets a font.

For an emoji such as ☀ it may ask for a Chinese family or one of symbols, so all others get the emoji.
"""

FONT_MANIFEST = json.dumps(
    [
        {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
        {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]},
        *({"family": family, "fonts": [{"asset": f"../{path}"}]} for family, path in FONTS.items()),
    ]
)
"""The fonts loaded before the first frame: ours, in place of twenty of Flet's that the app never draws."""


def app_page(
    *, base: str, root: str, script: str, settings: Mapping[str, object], installable: bool = True
) -> str:
    """The page that starts the app.

    `base` is the path that routes hang from, `root` where the files are, `script` the host's own file in
    `assets/web/`, and `settings` what it adds to the client's `flet` object. A guest's page is not
    `installable`, since the manifest would lead a home screen icon to an address without their key.
    """
    flet: dict[str, object] = {
        "assetBase": root,
        "entrypointBaseUrl": root,
        "noCdn": True,
        "multiView": False,
    }
    flet |= {"fallbackFonts": _FALLBACK_FONTS, **settings}
    return _template("app.html").substitute(
        base=html.escape(base),
        root=html.escape(root),
        script=script,
        policy=CONTENT_POLICY,
        style=_style(root),
        words=_words(PAGE),
        round=_read("round.js"),
        manifest=f'<link rel="manifest" href="{html.escape(root)}manifest.json">' if installable else "",
        recovery=_read("recovery.js"),
        flet=json.dumps(flet).replace("<", "\\u003c"),
    )


def notice_page(sentence: str) -> str:
    """A page that says one thing and starts nothing. It is given the English, and translates that itself."""
    return _template("notice.html").substitute(
        style=_style("/"), sentence=html.escape(sentence), words=_words([sentence])
    )


def _words(sentences: Collection[str]) -> str:
    """The script that says these sentences in the device's language."""
    every: dict[str, dict[str, str]] = json.loads(_read("sentences.json"))
    wanted = {
        code: {key: said for key, said in its.items() if key in sentences} for code, its in every.items()
    }
    table = json.dumps(wanted, ensure_ascii=False).replace("<", "\\u003c")
    return f"var judgmentSentences = {table};\n{_read('words.js')}"


def _style(root: str) -> str:
    """The look of our own pages. A browser fetches a script's font only when a name needs it."""
    faces = [
        ("Page Display", "Fraunces-SemiBold.ttf", "0-10FFFF"),
        ("Page Text", "Figtree-Medium.ttf", "0-10FFFF"),
    ]
    faces += [("Page Names", font, block) for font, block in _SCRIPTS.values()]
    return _read("page.css") + "".join(
        f'@font-face {{ font-family: "{family}"; src: url("{root}fonts/{font}"); '
        f"unicode-range: U+{characters}; font-display: swap; }}\n"
        for family, font, characters in faces
    )


def _read(name: str) -> str:
    return (ASSETS / "web" / name).read_text(encoding="utf-8")


def _template(name: str) -> Template:
    return Template(_read(name))
