"""What a panel says before something is saved."""

from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _


def switches_go(sheet: Sheet, row: Row) -> str:
    names = dict.fromkeys(sheet.players[switch.by] for switch in row.switches)
    return _("Correcting the trump removes this round’s Switch Hit by {names}.", names=listed(names))


def after_asking_about_switches(shell: Shell, sheet: Sheet, row: Row, correct_trump: Action) -> Action:
    if not row.switches:
        return correct_trump
    return lambda: shell.ask(
        _("Remove the Switch Hit?"), switches_go(sheet, row), _("Correct the trump"), correct_trump
    )
