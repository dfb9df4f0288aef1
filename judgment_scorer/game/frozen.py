"""The immutable base class of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Deferring the build keeps models that a command never uses out of its start-up time.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Their names are checked, and their values are not."""
        if not changes.keys() <= vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {min(changes.keys() - vars(self).keys())}")
        return self.model_copy(update=changes)

    def edited(self, **changes: Any) -> Self:
        """A copy with some fields changed, checked as a new value is."""
        return type(self)(**{**dict(self), **changes})
