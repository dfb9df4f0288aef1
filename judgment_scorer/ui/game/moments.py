"""Plays the frames, the calls and the sounds that follow a change to the game."""

import asyncio
from functools import partial

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.calls import calls, cue, opening_calls
from judgment_scorer.round_view.changes import Changes, changes
from judgment_scorer.round_view.moments import Frame, frames
from judgment_scorer.ui.game.game_view import GameView


class Moments:
    def __init__(self, screen: GameView) -> None:
        self._screen = screen
        self._seen: Sheet | None = None
        self._playing: asyncio.Task[None] | None = None
        self.frame: Frame | None = None

    async def begin(self) -> None:
        """Call it once the screen is showing. Only a game that has yet to start is announced."""
        feedback = self._screen.shell.feedback
        await feedback.recall()
        sheet = self._screen.sheet
        if sheet.turn and not sheet.played and not sheet.turn.has_bids:
            feedback.say(opening_calls(sheet))

    def follow(self) -> None:
        """Call it whenever the game has changed, before drawing."""
        old, new, shell = self._seen, self._screen.sheet, self._screen.shell
        self._seen = new
        if old is None or old is new:
            return
        change = changes(old, new)
        coming = frames(old, new, change) if shell.feedback.abilities.animates else []
        if coming or not (change.bid_entered or change.trick_counted or change.trump_chosen):
            self._stop()
        if change == Changes():  # Such as an undo, after which the last call may be untrue.
            shell.feedback.stop_speaking()
        if not (coming and change.finished):  # The winner is named once the result has been revealed.
            self._announce(change)
        if coming:
            self.frame = coming[0]
            self._playing = shell.spawn(partial(self._play, coming, change))

    async def _play(self, coming: list[Frame], change: Changes) -> None:
        for frame, following in zip(coming, [*coming[1:], None], strict=True):
            await asyncio.sleep(frame.seconds)
            self.frame = following
            self._screen.shell.redraw()
        if change.finished:
            self._announce(change)

    def _announce(self, change: Changes) -> None:
        feedback = self._screen.shell.feedback
        feedback.play(cue(change))
        if feedback.voice_is_on:
            feedback.say(calls(self._screen.sheet, change))

    def _stop(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._playing = self.frame = None
