"""A screen of the round with no Flet in it: it holds a state and a game, and taps buttons by their keys."""

from judgment_scorer.round_view import actions as do
from judgment_scorer.round_view.state import SCOREKEEPER, RoundState, Viewer
from judgment_scorer.round_view.update import update
from judgment_scorer.round_view.view import pad_key, view

ON_SHEET = Viewer(on_sheet=True)


class Screen:
    def __init__(self, game, viewer=SCOREKEEPER):
        self.viewer, self.state = viewer, RoundState()
        self.follow(game)

    @property
    def sheet(self):
        return self.game.sheet

    @property
    def row(self):
        return self.sheet.turn.row

    @property
    def view(self):
        return view(self.sheet, self.state, self.viewer)

    @property
    def buttons(self):
        """By key. A disabled one has no action."""
        shown = self.view
        found = [shown.main, shown.beside_main, *shown.extras]
        if shown.pad:
            found += [pad_key(shown.pad, number) for number in range(shown.pad.cards + 1)]
        if shown.trump_question:
            found += [button for _, button in shown.trump_question.choices]
        for who in shown.players:
            found += [who.cell] if self.viewer.on_sheet else [who.tap, who.cell, who.fewer, who.more]
        return {button.key: button for button in found if button}

    def follow(self, game):
        self.game, undone = game, game.game.undone
        change = do.GameChanged(undone[-1] if undone else None)
        self.state, _ = update(self.state, self.sheet, change, self.viewer)

    def send(self, action):
        state, event = update(self.state, self.sheet, action, self.viewer)
        game = event and self.game.apply(event)
        self.state = state
        if game:
            self.follow(game)

    def tap(self, *keys):
        for key in keys:
            action = self.buttons[key].action
            assert action is not None, f"{key} is disabled"
            self.send(action)
        return self

    def press(self, *keys):
        for key in keys:
            self.send(do.Key(key))
            if self.state.next_key:
                self.send(do.Key(self.state.next_key))
        return self

    def undo(self):
        self.follow(self.game.undo())
        return self

    def of_players(self, field):
        return [getattr(who, field) for who in self.view.players]
