"""Putting saved games in a group."""

from collections.abc import Callable, Sequence

from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.groups.group_panel import GroupPanel, group_names
from judgment_scorer.wording.language import ngettext


async def ask_which_group(
    shell: Shell, ids: Sequence[str], now: str | None, done: Callable[[], None]
) -> None:
    async def use(name: str) -> None:
        await shell.host.library.put_in_group(ids, name, lambda *far: panel.set(progress=far))
        shell.dialog.close()
        done()
        shell.toast.say(
            ngettext(
                "{count:,} game is now in {group}.",
                "{count:,} games are now in {group}.",
                len(ids),
                group=name,
            )
            if name
            else ngettext(
                "{count:,} game is now in no group.", "{count:,} games are now in no group.", len(ids)
            )
        )

    panel = GroupPanel(shell, await group_names(shell), now, use)
    shell.show_over(panel)
