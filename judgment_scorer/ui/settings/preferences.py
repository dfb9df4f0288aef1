"""The preferences that a guest's phone has too."""

from collections.abc import Callable
from typing import get_args

import flet as ft

from judgment_scorer.storage.settings import TextSize
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import choices, toggle
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.formats import percent
from judgment_scorer.wording.language import _


def text_sizes(shell: Shell, pick: Callable[[int], object]) -> ft.Control:
    device, setting = shell.text_scale.device, shell.text_scale.setting
    sizes = choices(
        [(size, percent(size / 100)) for size in get_args(TextSize)],
        round(setting * 100),
        pick,
        name=lambda size: _("Text size {size}", size=size),
    )
    overruled = _("This device is set to larger text, so the app uses {size}.", size=percent(device))
    return column(sizes, note(overruled) if device > setting else None)


def sound_switches(shell: Shell) -> ft.Control:
    feedback = shell.feedback
    if not feedback.has_sound:
        return note(_("Sounds and the voice work only when the app is opened in a browser."))
    when = _("A tick for each bid and trick, and a chime for a bonus or a win")
    voice: ft.Control = note(
        _("This device has no voice of its own for this language, so the app cannot speak.")
    )
    if feedback.has_voice:
        what = _("It says the cards, the trump, the dealer and who is ahead")
        voice = toggle(_("Voice"), feedback.voice_is_on, feedback.turn_voice, what)
    return column(toggle(_("Sounds"), feedback.sound_is_on, feedback.turn_sound, when), voice, gap=4)
