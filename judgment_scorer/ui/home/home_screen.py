"""Home: go on with a game, or start one."""

from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.opening import start_rematch
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry, style, tappable
from judgment_scorer.ui.kit.layout import card, centered, column, grid, is_squat, pad, row, section
from judgment_scorer.ui.kit.text import display, line, note, short, strong
from judgment_scorer.ui.records.game_card import game_card, progress_line, totals_line
from judgment_scorer.wording.terms import listed

_RECENT = 3


class HomeScreen(Screen):
    _games: tuple[Entry, ...] = ()
    _latest: Entry | None = None

    async def load(self) -> None:
        library = self.shell.host.library
        try:
            self._games = (await library.history.page(size=_RECENT)).entries
            self._latest = self._games[0] if self._games else None
            if recent := (await library.settings.get()).recent_game:
                self._latest = await library.history.entry(recent) or self._latest
        except Refusal as refusal:
            library.documents.report(refusal)

    def opened(self) -> None:
        tell = self.shell.host.on_standings
        if tell and (self._latest is None or self._latest.summary.finished):
            tell(None)

    def draw(self) -> ft.Control:
        shell, latest = self.shell, self._latest
        going = latest if latest and not latest.summary.finished else None
        starting = column(
            self._continue(going) if going else None,
            button(
                "New game",
                partial(shell.go, "/new"),
                "plain" if going else "gold",
                icon=ft.Icons.ADD_ROUNDED,
                big=True,
            ),
            self._again(latest) if latest else None,
            self._places(),
        )
        others = [game_card(shell, game) for game in self._games if going is None or game.id != going.id]
        below = section("Recent games", *others, gap=8) if others else None if latest else self._samples()
        return self.page(None, self._masthead(), starting, *([below] if below else []))

    def _masthead(self) -> ft.Control:
        wide = self.width > 560 and not is_squat(self.shell.width, self.shell.height)
        size = 96 if wide else 64
        logo = ft.Image(
            "icons/icon-192.png",
            width=size,
            height=size,
            border_radius=size / 4.5,
            exclude_from_semantics=True,
        )
        title = ft.Semantics(
            content=display("Judgment Scorer", 46 if wide else 29), header=True, container=True
        )
        words = column(
            title, note("Kachuful, Oh Hell and their cousins", 17 if wide else 13.5), gap=2, expand=True
        )
        return ft.Container(
            row(logo, words, gap=18 if wide else 12), padding=ft.Padding(0, 44 if wide else 16, 0, 0)
        )

    def _continue(self, game: Entry) -> ft.Control:
        summary = game.summary
        words = column(
            row(
                display("Continue", 25, theme.ON_GOLD, expand=True),
                ft.Icon(ft.Icons.ARROW_FORWARD_ROUNDED, color=theme.ON_GOLD),
            ),
            strong(" · ".join(filter(None, [progress_line(summary), summary.title])), 14.5, theme.ON_GOLD),
            note(totals_line(summary), 14.5, theme.ON_GOLD, max_lines=3, overflow=ft.TextOverflow.ELLIPSIS),
            gap=4,
        )
        said = ft.Semantics(
            content=words,
            label="Continue",
            hint_text=f"{progress_line(summary)}. {totals_line(summary)}",
            exclude_semantics=True,
        )
        return tappable(
            said,
            partial(self.shell.go, f"/games/{game.id}"),
            look=style(theme.GOLD, across=18, down=16, radius=20),
        )

    def _again(self, game: Entry) -> ft.Control:
        async def rematch() -> None:
            await start_rematch(self.shell, await self.shell.host.library.open(game.id))

        names = listed([short(player.name) for player in game.summary.players])
        return card(
            entry("Rematch", f"{names}, with the same rules", ft.Icons.REPLAY_ROUNDED, rematch),
            padding=pad(4, 2),
        )

    def _places(self) -> ft.Control:
        icons = ft.Icons
        places = [
            ("History", icons.HISTORY_ROUNDED, "/history"),
            ("Players", icons.GROUP_OUTLINED, "/players"),
            ("Guide", icons.MENU_BOOK_OUTLINED, "/guide"),
            ("Settings", icons.SETTINGS_OUTLINED, "/settings"),
        ]
        tiles: list[ft.Control] = [
            tappable(
                centered(
                    ft.Icon(icon, color=theme.GOLD_INK), line(name, 13.5, font_family=theme.BOLD), gap=4
                ),
                partial(self.shell.go, route),
                look=style(theme.CARD, theme.LINE, down=12, radius=16),
            )
            for name, icon, route in places
        ]
        return grid(tiles, 4, gap=6)

    def _samples(self) -> ft.Control:
        go = self.shell.go
        samples = column(
            entry(
                "A sample game",
                "A finished sheet, with milestones and Switch Hits",
                ft.Icons.EMOJI_EVENTS_OUTLINED,
                partial(go, "/games/sample-friday"),
            ),
            entry(
                "A sample in play",
                "Partners, halfway through. Try a bid",
                ft.Icons.STYLE_OUTLINED,
                partial(go, "/games/sample-partners"),
            ),
            gap=0,
        )
        return section("Have a look round", card(samples, padding=6))
