"""One window's voice, sounds, vibration and motion."""

from collections.abc import Callable, Sequence

import flet as ft

from judgment_scorer.ui.frame.device import Device
from judgment_scorer.ui.host import Abilities, WebPage
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.wording.language import spoken

_VIBRATION_MS = 12


class Feedback:
    def __init__(
        self,
        page: ft.Page,
        web_page: WebPage | None,
        device: Device,
        spawn: Callable[[Action], object],
        changed: Callable[[], None],
    ) -> None:
        self._page, self._web_page, self._device = page, web_page, device
        self._spawn, self._changed = spawn, changed
        self._own_abilities = Abilities()
        self._is_recalled = self._wants_voice = self.sound_is_on = False
        if web_page:
            web_page.watch(changed)

    @property
    def abilities(self) -> Abilities:
        return self._web_page.abilities if self._web_page else self._own_abilities

    @property
    def has_sound(self) -> bool:
        return self._web_page is not None

    @property
    def has_voice(self) -> bool:
        return spoken().code in self.abilities.voices

    @property
    def voice_is_on(self) -> bool:
        return self._wants_voice and self.has_voice

    async def recall(self) -> None:
        """Loads this device's preferences. It asks the client, so the first drawing must not wait for it."""
        if self._is_recalled:
            return
        if self._web_page:
            self._wants_voice = await self._device.preference("voice") == "on"
            self._use_sound(await self._device.preference("sound") == "on")
        elif not self._page.web:
            is_phone = self._page.platform is not None and self._page.platform.is_mobile()
            self._own_abilities = Abilities(animates=await self._device.animates(), vibrates=is_phone)
        self._is_recalled = True
        if self._wants_voice or self.sound_is_on:
            self._changed()

    async def turn_voice(self, on: bool, first_words: Sequence[str] = ()) -> None:
        self.stop_speaking()
        self._wants_voice = on
        self.say(first_words)
        self._changed()
        await self._device.keep("voice", "on" if on else None)

    async def turn_sound(self, on: bool) -> None:
        self._use_sound(on)
        self.play("tick")
        self._changed()
        await self._device.keep("sound", "on" if on else None)

    def say(self, sentences: Sequence[str]) -> None:
        """Speaks these words, cutting off whatever is being said."""
        if self._web_page and sentences and self.voice_is_on:
            self._web_page.order(say={"words": ". ".join(sentences) + ".", "language": spoken().code})

    def stop_speaking(self) -> None:
        if self._web_page and self._wants_voice:
            self._web_page.order(say={})

    def play(self, cue: str | None) -> None:
        if self._web_page and cue and self.sound_is_on:
            self._web_page.order(play=cue)

    def vibrate(self) -> None:
        if self.abilities.vibrates:
            if self._web_page:
                self._web_page.order(vibrate=_VIBRATION_MS)
            else:
                self._spawn(self._device.vibrate)

    def _use_sound(self, on: bool) -> None:
        self.sound_is_on = on
        if self._web_page and on:
            self._web_page.order(prepare=True)
