"""Home: go on with a game, or start one."""

from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.groups import Group
from judgment_scorer.storage.history import Entry
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.opening import sample_route, start_rematch
from judgment_scorer.ui.home.continue_card import continue_card
from judgment_scorer.ui.install.install_panel import install_entry
from judgment_scorer.ui.invite.again_panel import offer_to_invite_again
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry, style, tappable
from judgment_scorer.ui.kit.layout import card, centered, column, grid, is_wide_and_low, pad, row, section
from judgment_scorer.ui.kit.text import CENTER, display, note, strong
from judgment_scorer.ui.kit.text_scale import fitting, fitting_lines, width_of, zoom
from judgment_scorer.ui.language.language_panel import language_button
from judgment_scorer.ui.records.game_card import game_card, listed_names
from judgment_scorer.ui.setup.game_choice import own_rules
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import own_game, rules_name
from judgment_scorer.wording.language import _

_READ_AT_ONCE = 8
"""Older games that are unfinished are looked for once the screen is showing."""
_RECENT, _AT_A_TIME = 4, 10
_GUTTER = 28


class HomeScreen(Screen):
    widest = 1080.0
    shows_saved_games = True
    _newest: tuple[Entry, ...] = ()
    _unfinished: tuple[Entry, ...] = ()
    _groups: tuple[Group, ...] = ()
    _latest: Entry | None = None
    _going: Entry | None = None
    _needs_backup = False
    _is_all = True
    _showing = _AT_A_TIME

    async def load(self) -> None:
        library = self.shell.host.library
        try:
            history, ids = library.history, await library.history.ids()
            self._is_all = len(ids) <= _READ_AT_ONCE
            page = await history.page(size=_READ_AT_ONCE)
            self._newest = tuple([e for e in page.entries if await history.counting_copy(e, ids) is e])
            self._latest = self._newest[0] if self._newest else None
            settings = await library.settings.get()
            if self._newest and self.shell.host.storage_at_risk:
                self._needs_backup = settings.last_backup is None
            if settings.recent_game and (recent := await history.entry(settings.recent_game)):
                self._latest = await history.counting_copy(recent, ids)
            self._groups = (await library.groups.get()).groups
        except Refusal as refusal:
            library.documents.report(refusal)
        unfinished = [game for game in (self._latest, *self._newest) if game and not game.summary.finished]
        self._going = unfinished[0] if unfinished else None
        self._unfinished = tuple(game for game in unfinished if game.id != unfinished[0].id)

    def opened(self) -> None:
        offer_to_invite_again(self.shell)
        tell = self.shell.host.on_round
        if tell and (self._latest is None or self._latest.summary.finished):
            tell(None)
        if not self._is_all:
            self.shell.spawn(self._find_unfinished)

    async def _find_unfinished(self) -> None:
        known = {game.id for game in (self._going, *self._unfinished) if game}
        async for game in self.shell.host.library.history.unfinished():
            if game.id not in known:
                self._unfinished += (game,)
                if len(self._unfinished) <= self._showing + 1:
                    self.redraw()
        self.shell.tell_notices()

    def draw(self) -> ft.Control:
        beside = self.width >= 700 * min(zoom(), 1.4)
        width = (self.width - _GUTTER) / 2 if beside else self.width
        roomy = beside and self.shell.height > 700
        going, latest, app = self._going, self._latest, self.shell.host.web_app
        starting = column(
            continue_card(self.shell, going, width, 1.35 if roomy else 1) if going else None,
            button(
                _("New game"),
                partial(self.shell.go, "/new"),
                "plain" if going else "gold",
                icon=ft.Icons.ADD_ROUNDED,
                big=True,
                key="new-game",
            ),
            *map(self._group_page, self._groups),
            self._again(latest) if latest and latest.summary.rounds else None,
            self._places(width, roomy),
            self._backup_reminder() if self._needs_backup else None,
            card(install_entry(self.shell, app), padding=4) if app and app.in_a_tab else None,
            expand=beside,
        )
        games = column(self._other_unfinished(), self._recent(), gap=22, expand=beside)
        if not games.controls and (beside or not latest):
            games.controls.append(self._samples())
        top = ft.CrossAxisAlignment.START
        both = (
            row(starting, games, gap=_GUTTER, vertical_alignment=top)
            if beside
            else column(starting, games, gap=22)
        )
        return self.page(None, self._title_banner(), both)

    def _title_banner(self) -> ft.Control:
        wide = self.width > 560 and not is_wide_and_low(self.shell.width, self.shell.height)
        size, gap = (96, 18) if wide else (56, 12)
        logo = ft.Image(
            "icons/icon-192.png",
            width=size,
            height=size,
            border_radius=size / 4.5,
            exclude_from_semantics=True,
        )
        name = _("Judgment Scorer")
        text_scale = fitting_lines(
            name, 46 if wide else 28, self.width - size - 2 * gap - theme.TOUCH, 1, theme.DISPLAY
        )
        title = ft.Semantics(content=display(name, text_scale), header=True, container=True)
        games = _("Keeps score for Judgment, Kachuful and Oh Hell")
        if own_game() != "standard":
            games = _("Keeps score for {game} and games like it", game=rules_name(own_rules().rules))
        cousins = note(games, 17 if wide else min(13.5, 20 / zoom()))
        return ft.Container(
            row(logo, column(title, cousins, gap=2, expand=True), language_button(self.shell), gap=gap),
            padding=ft.Padding(0, 44 if wide else 8, 0, 0),
        )

    def _group_page(self, group: Group) -> ft.Control:
        detail, go = _("Tonight’s games and the league table"), partial(self.shell.go, f"/groups/{group.key}")
        return card(
            entry(group.name, detail, ft.Icons.GROUPS_OUTLINED, go), padding=pad(4, 2), data=group.name
        )

    def _again(self, game: Entry) -> ft.Control:
        async def rematch() -> None:
            await start_rematch(self.shell, await self.shell.host.library.open(game.id))

        detail = _("{names}, with the same rules", names=listed(listed_names(game.summary)))
        return card(entry(_("Rematch"), detail, ft.Icons.REPLAY_ROUNDED, rematch), padding=pad(4, 2))

    def _backup_reminder(self) -> ft.Control:
        why, settings = _("This browser may clear its saved games"), partial(self.shell.go, "/settings")
        return card(
            entry(_("Back up your games"), why, ft.Icons.SAVE_ALT_ROUNDED, settings), padding=pad(4, 2)
        )

    def _places(self, width: float, roomy: bool) -> ft.Control:
        icons, size = ft.Icons, 17 if roomy else 13.5
        places = [
            (_("History"), icons.HISTORY_ROUNDED, "/history"),
            (_("Players"), icons.GROUP_OUTLINED, "/players"),
            (_("Guide"), icons.MENU_BOOK_OUTLINED, "/guide"),
            (_("Settings"), icons.SETTINGS_OUTLINED, "/settings"),
        ]
        longest = max((name for name, _icon, _route in places), key=lambda n: width_of(n, size, theme.BOLD))
        columns = 4 if width_of(longest, size, theme.BOLD) + 14 < width / 4 and not roomy else 2
        fits = fitting(longest, size, width / columns - 14, theme.BOLD)
        tiles: list[ft.Control] = [
            tappable(
                centered(
                    ft.Icon(icon, size=size * 1.8, color=theme.GOLD_INK),
                    strong(name, fits, text_align=CENTER),
                    gap=4,
                ),
                partial(self.shell.go, route),
                look=style(theme.CARD, theme.LINE, down=22 if roomy else 12, radius=16),
                data=route,
            )
            for name, icon, route in places
        ]
        return grid(tiles, columns, gap=6)

    def _other_unfinished(self) -> ft.Control | None:
        if not self._unfinished:
            return None
        more = button(_("Show more"), partial(self.set, _showing=self._showing + _AT_A_TIME))
        return section(
            _("Also unfinished") if self._going else _("Unfinished games"),
            *(game_card(self.shell, game) for game in self._unfinished[: self._showing]),
            more if len(self._unfinished) > self._showing else None,
            gap=8,
        )

    def _recent(self) -> ft.Control | None:
        finished = [game for game in self._newest if game.summary.finished][:_RECENT]
        cards = [game_card(self.shell, game) for game in finished]
        return section(_("Recent games"), *cards, gap=8) if cards else None

    def _samples(self) -> ft.Control:
        go = self.shell.go
        samples = column(
            entry(
                _("A sample game"),
                _("See how a finished game looks"),
                ft.Icons.EMOJI_EVENTS_OUTLINED,
                partial(go, sample_route("friday")),
            ),
            entry(
                _("A sample game in progress"),
                _("Played with partners, and half finished. Try a bid"),
                ft.Icons.STYLE_OUTLINED,
                partial(go, sample_route("partners")),
            ),
            gap=0,
        )
        return section(_("Try the app"), card(samples, padding=6))
