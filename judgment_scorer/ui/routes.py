"""Which screen a route leads to. Each is imported when first asked for, which keeps the start quick."""

from urllib.parse import urlsplit

from judgment_scorer.ui.screen import Screen
from judgment_scorer.ui.shell import Shell


def screen_for(shell: Shell, route: str) -> Screen:
    if shell.host.grant.role != "scorekeeper":
        from judgment_scorer.ui.guest import guest_screen

        return guest_screen(shell)
    match urlsplit(route).path.strip("/").split("/"):
        case ["games", id]:
            from judgment_scorer.ui.game.screen import GameScreen

            return GameScreen(shell, id)
        case ["games", id, "guide"]:
            from judgment_scorer.ui.screens.guide import GuideScreen

            return GuideScreen(shell, id)
        case ["guide"]:
            from judgment_scorer.ui.screens.guide import GuideScreen

            return GuideScreen(shell, None)
        case ["new"]:
            from judgment_scorer.ui.setup.screen import SetupScreen

            return SetupScreen(shell)
        case ["history"]:
            from judgment_scorer.ui.screens.history import HistoryScreen

            return HistoryScreen(shell)
        case ["players"]:
            from judgment_scorer.ui.screens.players import PlayersScreen

            return PlayersScreen(shell)
        case ["settings"]:
            from judgment_scorer.ui.screens.settings import SettingsScreen

            return SettingsScreen(shell)
    from judgment_scorer.ui.screens.home import HomeScreen

    return HomeScreen(shell)
