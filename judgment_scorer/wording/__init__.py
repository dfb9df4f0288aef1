"""The words for what the rules, the storage and the files have to say. The rules themselves hold none."""

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.wording import hosts, links, rules_refusals, sheets, storage
from judgment_scorer.wording.language import Sentence, _

__all__ = ["explain"]

SENTENCES: dict[str, Sentence] = {
    **rules_refusals.SENTENCES,
    **storage.SENTENCES,
    **sheets.SENTENCES,
    **hosts.SENTENCES,
    **links.SENTENCES,
}


def explain(refusal: Refusal) -> str:
    """One plain sentence that names the cause and the place, in the language being spoken."""
    sentence = SENTENCES[refusal.code]
    return _(sentence, **refusal.details) if isinstance(sentence, str) else sentence(**refusal.details)
