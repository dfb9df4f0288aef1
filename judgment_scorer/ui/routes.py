"""Which screen a route leads to. Each is imported when first asked for, which keeps the start quick."""

from urllib.parse import urlsplit

from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell


def screen_for(shell: Shell, route: str) -> Screen:
    if shell.host.grant.role != "scorekeeper":
        from judgment_scorer.ui.guest import guest_screen

        return guest_screen(shell)
    match urlsplit(route).path.strip("/").split("/"):
        case ["games", id]:
            from judgment_scorer.ui.play.game_screen import GameScreen

            return GameScreen(shell, id)
        case ["games", id, "guide"]:
            from judgment_scorer.ui.guide.guide_screen import GuideScreen

            return GuideScreen(shell, id)
        case ["g", *_]:
            from judgment_scorer.ui.link.link_screen import LinkScreen

            return LinkScreen(shell, route)
        case ["guide"]:
            from judgment_scorer.ui.guide.guide_screen import GuideScreen

            return GuideScreen(shell, None)
        case ["new"]:
            from judgment_scorer.ui.setup.setup_screen import SetupScreen

            return SetupScreen(shell)
        case ["history"]:
            from judgment_scorer.ui.records.history_screen import HistoryScreen

            return HistoryScreen(shell)
        case ["history", "deleted"]:
            from judgment_scorer.ui.records.deleted_screen import DeletedScreen

            return DeletedScreen(shell)
        case ["players"]:
            from judgment_scorer.ui.records.players_screen import PlayersScreen

            return PlayersScreen(shell)
        case ["league"]:
            from judgment_scorer.ui.league.league_screen import LeagueScreen

            return LeagueScreen(shell)
        case ["groups", key]:
            from judgment_scorer.ui.club.club_screen import ClubScreen

            return ClubScreen(shell, key)
        case ["groups", key, "tonight"]:
            from judgment_scorer.ui.club.tonight_screen import TonightScreen

            return TonightScreen(shell, key)
        case ["groups", key, "settings"]:
            from judgment_scorer.ui.club.settings_screen import ClubSettingsScreen

            return ClubSettingsScreen(shell, key)
        case ["groups", key, "games"]:
            from judgment_scorer.ui.records.history_screen import HistoryScreen

            history = HistoryScreen(shell)
            history.parent_route = f"/groups/{key}"
            return history
        case ["settings"]:
            from judgment_scorer.ui.settings.settings_screen import SettingsScreen

            return SettingsScreen(shell)
    from judgment_scorer.ui.home.home_screen import HomeScreen

    return HomeScreen(shell)
