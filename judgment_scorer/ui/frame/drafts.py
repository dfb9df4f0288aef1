"""What forms and lists hold while their screen is left. Nothing in it is saved."""

from typing import TypeVar

Draft = TypeVar("Draft")


class Drafts:
    """Holds at most one draft of each class."""

    def __init__(self) -> None:
        self._kept: dict[type, object] = {}

    def get(self, kind: type[Draft]) -> Draft | None:
        draft = self._kept.get(kind)
        return draft if isinstance(draft, kind) else None

    def keep(self, draft: Draft) -> Draft:
        self._kept[type(draft)] = draft
        return draft

    def take(self, kind: type[Draft]) -> Draft | None:
        draft = self.get(kind)
        self._kept.pop(kind, None)
        return draft
