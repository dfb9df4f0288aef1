"""The words for what the rules, the storage and the files have to say. The rules themselves hold none."""

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.wording import hosts, rules_refusals, sheets, storage

__all__ = ["explain"]

SENTENCES = rules_refusals.SENTENCES | storage.SENTENCES | sheets.SENTENCES | hosts.SENTENCES


def explain(refusal: Refusal) -> str:
    """One plain sentence that names the cause and the place."""
    return SENTENCES[refusal.code].format(**refusal.details)
