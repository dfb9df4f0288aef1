"""Finding words that did not go through gettext."""

import re
from functools import cache

from scripts.update_catalogues import template


def forms(message):
    return list(message.id) if message.pluralizable else [message.id]


@cache
def given_to_translators():
    return {sentence for message in template() for sentence in forms(message)}


def unmarked(text, *allowed):
    """The words left once the pseudo-language's sentences and the user's own text are taken out."""
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    for own in sorted(allowed, key=len, reverse=True):
        text = text.replace(own, " ")
    return re.findall(r"[^\W\d_]{2,}", text)
