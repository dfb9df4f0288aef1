"""Sentences about saved games, and about who may change them."""

SENTENCES: dict[str, str] = {
    "store_full": "There is no room left to save, so that change was not made; free some space and retry.",
    "store_read_only": "The data folder cannot be written to, so that change was not made.",
    "store_failed": "Saving failed ({reason}), so that change was not made.",
    "store_unreadable": "The saved data could not be read ({reason}).",
    "no_such_game": "There is no saved game {id}.",
    "newer_format": "{name} is from a newer version of the app (format {found}), and has been left alone.",
    "damaged": "{name} was damaged and had no good copy, so it has been set aside as {aside}.",
    "recovered": "{name} was damaged and is back from its previous copy, which may lack the last tap.",
    "not_allowed": "Only the scorekeeper can do that.",
    "not_your_seat": "This device can only play for its own seat.",
    "key_replaced": "This link no longer works; ask the scorekeeper for the new one.",
    "seat_taken": "Someone else already has that seat.",
    "name_taken": "There is already a player called {name}; merge the two if they are one person.",
    "no_such_person": "That player is no longer in the list.",
    "rules_need_name": "House rules need a name to be saved under.",
    "rules_name_taken": "“{name}” is a ready-made set, so yours needs another name.",
    "file_not_saved": "{name} could not be saved there.",
    "no_names": "Type at least one player's name.",
    "not_a_number": "{what} must be a whole number.",
    "unexpected": "Something went wrong, and that was not done; everything saved before it is safe.",
}
