"""Our page around Flet's web client, shared by the server and the installable web app."""

import html
import json
from collections.abc import Mapping
from string import Template

from judgment_scorer.resources import ASSETS
from judgment_scorer.ui.theme import FONTS

__all__ = ["CONTENT_POLICY", "FONT_MANIFEST", "app_page", "notice_page"]

CONTENT_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:"

_SCRIPTS = ("Gujarati", "Bengali", "Gurmukhi", "Tamil", "Telugu", "Kannada", "Malayalam")

_FALLBACK_FONTS = {
    "notosans": "NotoSans-Regular.ttf",
    "notosansdevanagari": "NotoSans-Regular.ttf",
    **{f"notosans{script.lower()}": f"NotoSans{script}-Regular.ttf" for script in _SCRIPTS},
    "*": "JudgmentSymbols.ttf",
}
"""For a missing glyph the client asks for a Noto family. It retries without end until it gets a font."""

FONT_MANIFEST = json.dumps(
    [
        {"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]},
        {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]},
        *({"family": family, "fonts": [{"asset": f"../{path}"}]} for family, path in FONTS.items()),
    ]
)
"""The fonts loaded before the first frame: ours, in place of twenty of Flet's that the app never draws."""


def app_page(*, base: str, root: str, script: str, settings: Mapping[str, object]) -> str:
    """The page that starts the app.

    `base` is the path that routes hang from, `root` where the files are, `script` the host's own file in
    `assets/web/`, and `settings` what it adds to the client's `flet` object.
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
        style=_read("page.css"),
        flet=json.dumps(flet).replace("<", "\\u003c"),
    )


def notice_page(sentence: str) -> str:
    """A page that says one thing and starts nothing."""
    return _template("notice.html").substitute(style=_read("page.css"), sentence=html.escape(sentence))


def _read(name: str) -> str:
    return (ASSETS / "web" / name).read_text(encoding="utf-8")


def _template(name: str) -> Template:
    return Template(_read(name))
