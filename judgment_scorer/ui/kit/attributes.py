"""Setting several attributes of a screen, a panel or a draft at once."""

from collections.abc import Mapping


def set_attributes(holder: object, values: Mapping[str, object]) -> None:
    """Each must exist already, so that a mistyped name is an error."""
    for name, value in values.items():
        if not hasattr(holder, name):
            raise AttributeError(f"{type(holder).__name__} has no attribute {name}")
        setattr(holder, name, value)
