"""Turning the voice on and off. Where the device has no voice for the language, there is no switch."""

from functools import partial

import flet as ft

from judgment_scorer.round_view.calls import opening_calls
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.wording.language import _


def voice_switch(screen: GameView) -> tuple[str, ft.IconData, Action] | None:
    """The label, icon and action of the button that turns the voice on or off."""
    feedback = screen.shell.feedback
    if not feedback.has_voice:
        return None
    if feedback.voice_is_on:
        return _("Turn the voice off"), ft.Icons.VOLUME_UP_ROUNDED, partial(feedback.turn_voice, False)
    return (
        _("Turn the voice on"),
        ft.Icons.VOLUME_OFF_OUTLINED,
        lambda: feedback.turn_voice(True, opening_calls(screen.sheet)),
    )
