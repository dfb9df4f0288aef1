"""The buttons along the top of a game."""

from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box, Role
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import centered, pad, row
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import fitted, fitting_height, note
from judgment_scorer.ui.kit.text_scale import exactly, up_to, width_of
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.events import caption
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import briefly

BAR_HEIGHT = 46
_LABEL, _WIDEST, _LEAST_CAPTION = 10.5, 56, 56
_LABEL_GAP = 5


def _step_width(label: str) -> float:
    """Undo and Redo are long words in some languages."""
    return min(max(theme.TOUCH, width_of(label, exactly(_LABEL), theme.BOLD) + _LABEL_GAP), _WIDEST)


def bar_button(
    icon: ft.IconData,
    label: str,
    action: Action | None,
    *,
    key: str,
    name: str = "",
    touch: Touch = Touch.ONCE,
    width: float = theme.TOUCH,
    data: object = None,
) -> ft.Control:
    ink = theme.INK if action else theme.EDGE
    face = centered(
        ft.Icon(icon, size=21, color=ink),
        fitted(label, up_to(_LABEL, 1.3), width - _LABEL_GAP, ink, theme.BOLD),
    )
    return tappable(
        face,
        action,
        name=name or label,
        touch=touch,
        width=width,
        height=theme.TOUCH,
        data=data or label,
        key=key,
    )


def undo_and_redo(game: LiveGame, room: float) -> ft.Control:
    """Undo, then Redo while there is something to redo, and if there is room, what Undo would take back."""
    played, revision = game.replay.game, game.revision
    words = caption(played.events[-1], briefly(game.sheet)) if played.events else ""
    left = room - _step_width(_("Undo")) - (_step_width(_("Redo")) if played.undone else 0)
    size = (
        fitting_height(words, up_to(12, 1.2), max(left - 6, 1), theme.TOUCH) if left >= _LEAST_CAPTION else 0
    )
    shown = size >= exactly(10)
    return row(
        _stepper(game, True, revision if played.events else None),
        _stepper(game, False, revision) if played.undone else None,
        Role(
            Box(
                note(words, size) if shown else None,
                width=max(left, 1),
                height=None if shown else 1,
                padding=pad(2),
            ),
            label=words,
            exclude_semantics=True,
            container=True,
        ),
        gap=0,
        width=room,
        data="undo and redo",
    )


@pane
def _stepper(game: LiveGame, back: bool, revision: int | None) -> ft.Control:
    """A new button for each revision, so that a late tap cannot take back more than its caption named."""
    icon, label = (ft.Icons.UNDO_ROUNDED, _("Undo")) if back else (ft.Icons.REDO_ROUNDED, _("Redo"))
    action = None if revision is None else partial(game.undo if back else game.redo, seen=revision)
    return bar_button(
        icon,
        label,
        action,
        key="undo" if back else "redo",
        touch=Touch.BRISK,
        width=_step_width(label),
        data=(back, revision),
    )
