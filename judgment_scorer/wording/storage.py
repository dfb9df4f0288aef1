"""Sentences about saved games, and about who may change them."""

from judgment_scorer.wording.language import N_, Sentence

SENTENCES: dict[str, Sentence] = {
    "store_full": N_(
        "There is no room left to save, so that change was not made; free some space and retry."
    ),
    "store_read_only": N_("The data folder cannot be written to, so that change was not made."),
    "store_failed": N_("Saving failed ({reason}), so that change was not made."),
    "store_unreadable": N_("The saved data could not be read ({reason})."),
    "no_such_game": N_("There is no saved game {id}."),
    "newer_format": N_(
        "{name} is from a newer version of the app (format {found}), and has been left alone."
    ),
    "newer_backup": N_(
        "The backup is from a newer version of the app (format {found}), and has been left alone."
    ),
    "unreplayable": N_(
        "{name} is not damaged, but this version of the app cannot open it, so it has been left alone."
    ),
    "damaged": N_("{name} was damaged and had no good copy, so it has been renamed to {aside}."),
    "recovered": N_(
        "{name} was damaged, and has been restored from its previous copy. The last thing entered"
        " may be missing."
    ),
    "not_allowed": N_("Only the scorekeeper can do that."),
    "not_your_seat": N_("This device can only bid for its own player."),
    "key_replaced": N_("This link no longer works; ask the scorekeeper for the new one."),
    "seat_taken": N_("Someone else has already picked that name."),
    "name_taken": N_("There is already a player called {name}; merge the two if they are one person."),
    "group_name_taken": N_("There is already a group called {name}."),
    "group_needs_name": N_("A group needs a name."),
    "group_gone": N_("That group is not here any more."),
    "total_missing": N_("Type the total of {name}."),
    "sat_together": N_("{name} and {other} played in the same game, so they cannot be one person."),
    "no_such_group": N_("There is no group called {name}; the groups are {known}."),
    "no_groups": N_("There is no group called {name}, or any other."),
    "no_such_person": N_("That player is no longer in the list."),
    "rules_need_name": N_("Type a name to save these rules under."),
    "rules_name_taken": N_("“{name}” comes with the app, so your rules need another name."),
    "file_not_saved": N_("{name} could not be saved there."),
    "no_names": N_("Type at least one player's name."),
    "not_a_number": N_("“{typed}” is not a whole number."),
    "not_a_date": N_("“{typed}” is not a date; type one such as 2026-03-06."),
    "date_two_ways": N_("“{typed}” could be either of two days; tap the one that you mean."),
    "unexpected": N_("Something went wrong, and that was not done; everything saved before it is safe."),
}
