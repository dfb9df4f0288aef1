"""The buttons along the top of a game."""

from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import centered
from judgment_scorer.ui.kit.lettering import exactly, up_to, width_of
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import fitted
from judgment_scorer.ui.kit.touches import Touch
from judgment_scorer.wording.events import caption
from judgment_scorer.wording.language import _
from judgment_scorer.wording.story import briefly

BAR_HEIGHT = 46
_LABEL, _WIDEST = 10.5, 56


def _step_width(label: str) -> float:
    """Undo and Redo are long words in some languages."""
    return min(max(theme.TOUCH, width_of(label, exactly(_LABEL), theme.BOLD)), _WIDEST)


def steppers_width() -> float:
    return _step_width(_("Undo")) + _step_width(_("Redo"))


def bar_button(
    icon: ft.IconData,
    label: str,
    action: Action | None,
    *,
    name: str = "",
    touch: Touch = Touch.ONCE,
    width: float = theme.TOUCH,
    data: object = None,
) -> ft.Control:
    ink = theme.INK if action else theme.EDGE
    face = centered(
        ft.Icon(icon, size=21, color=ink), fitted(label, up_to(_LABEL, 1.3), width, ink, theme.BOLD)
    )
    return tappable(
        face,
        action,
        name=name or label,
        touch=touch,
        width=width,
        height=theme.TOUCH,
        data=data or label,
    )


def undo_button(game: LiveGame) -> ft.Control:
    return _stepper(game, True, game.revision if game.replay.game.events else None)


def redo_button(game: LiveGame) -> ft.Control:
    return _stepper(game, False, game.revision if game.replay.game.undone else None)


@pane
def _stepper(game: LiveGame, back: bool, revision: int | None) -> ft.Control:
    """A new button for each revision, so that a late tap cannot take back more than its caption named."""
    icon, label = (ft.Icons.UNDO_ROUNDED, _("Undo")) if back else (ft.Icons.REDO_ROUNDED, _("Redo"))
    action = None if revision is None else partial(game.undo if back else game.redo, seen=revision)
    return bar_button(icon, label, action, touch=Touch.BRISK, width=_step_width(label), data=(back, revision))


def last_step(game: LiveGame, room: float, size: float = 12.5) -> ft.Control:
    """What Undo would take back."""
    events = game.replay.game.events
    words = caption(events[-1], briefly(game.sheet)) if events else ""
    return Box(
        fitted(words, up_to(size, 1.3), room - 4, theme.MUTED, lines=2), width=room, padding=2, data="caption"
    )
