"""How a backup's settings combine with ours. Nothing of either is lost."""

from judgment_scorer.game.names import name_key
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.storage.roster import free_name
from judgment_scorer.storage.settings import Settings


def merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """A preference never set here takes the backup's. House rules that clash by name are both kept."""
    unset = Settings()
    sets = list(ours.rule_sets)
    for saved in theirs.rule_sets:
        if all(other.key != saved.key for other in sets):
            sets.append(saved)
        elif all(_substance(other) != _substance(saved) for other in sets):
            name = free_name(saved.rules.name, {name_key(other.rules.name) for other in sets})
            sets.append(unset.with_rule_set(saved, name=name).rule_sets[0])
    taken = {field: value for field, value in theirs if getattr(ours, field) == getattr(unset, field)}
    return ours.but(**taken).but(rule_sets=tuple(sets), scope=ours.scope)


def _substance(saved: RuleSet) -> object:
    return saved.rules.but(name=""), saved.schedule
