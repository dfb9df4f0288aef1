"""The months in the app's other languages. Listed here, so that reading a sheet loads no language."""

import re

_NAMES = (
    "enero janvier januar januari जनवरी જાન્યુઆરી",
    "febrero février fevrier februar februari फ़रवरी फरवरी ફેબ્રુઆરી",
    "marzo mars märz maart मार्च માર્ચ",
    "abril avril अप्रैल એપ્રિલ",
    "mayo mai mei मई મે",
    "junio juin juni जून જૂન",
    "julio juillet juli जुलाई જુલાઈ",
    "agosto août aout augustus अगस्त ઑગસ્ટ ઓગસ્ટ",
    "septiembre septembre सितंबर सितम्बर સપ્ટેમ્બર",
    "octubre octobre oktober अक्टूबर अक्तूबर ઑક્ટોબર ઓક્ટોબર",
    "noviembre novembre नवंबर नवम्बर નવેમ્બર",
    "diciembre décembre decembre dezember दिसंबर दिसम्बर ડિસેમ્બર",
)
_NUMBERS = {name: number for number, names in enumerate(_NAMES, 1) for name in names.split()}
_DATE = re.compile(rf"(?<!\d)(\d\d?)(?:\.|er|º)? (?:de )?({'|'.join(_NUMBERS)}),? (?:del? )?(\d{{4}})(?!\d)")


def in_figures(text: str) -> str:
    """Lower-case text, with a date such as "6 de marzo de 2026" rewritten as 2026-3-6."""
    return _DATE.sub(lambda date: f"{date[3]}-{_NUMBERS[date[2]]}-{date[1]}", text)
