"""Sentences for what the rules refuse."""

from judgment_scorer.wording.language import N_, Sentence, _
from judgment_scorer.wording.terms import deck_limit_line, trump_word

_UNPRINTABLE = {
    "name": N_("The name {text} has a character that cannot be shown (U+{point:04X})."),
    "title": N_("The title {text} has a character that cannot be shown (U+{point:04X})."),
    "id": N_("The id {text} has a character that cannot be shown (U+{point:04X})."),
    "label": N_("The label {text} has a character that cannot be shown (U+{point:04X})."),
    "note": N_("The note {text} has a character that cannot be shown (U+{point:04X})."),
    "reason": N_("The reason {text} has a character that cannot be shown (U+{point:04X})."),
}
_TOO_LONG = {
    "name": N_("The name that starts “{start}” is longer than the limit of {limit:,} characters."),
    "title": N_("The title that starts “{start}” is longer than the limit of {limit:,} characters."),
    "id": N_("The id that starts “{start}” is longer than the limit of {limit:,} characters."),
    "label": N_("The label that starts “{start}” is longer than the limit of {limit:,} characters."),
    "note": N_("The note that starts “{start}” is longer than the limit of {limit:,} characters."),
    "reason": N_("The reason that starts “{start}” is longer than the limit of {limit:,} characters."),
}

SENTENCES: dict[str, Sentence] = {
    "unprintable_text": lambda what, **details: _(_UNPRINTABLE[what], **details),
    "text_too_long": lambda what, **details: _(_TOO_LONG[what], **details),
    "empty_name": N_("Every player needs a name."),
    "same_name": N_("“{name}” and “{other}” count as the same name, so one of them needs to change."),
    "player_count": N_("A game takes {low} to {high} players, and this one has {value}."),
    "weight_range": N_("In the scoring formula, {weight} is {value:,}, but the limit is ±{high:,}."),
    "unknown_scoring": N_("There is no scoring called {key}. The nearest is {nearest}, out of {known}."),
    "threshold_range": N_("A milestone must be at {low} to {high:,} points, not {value:,}."),
    "bonus_range": N_("The bonus for reaching {at:,} is {value:,}, but the limit is ±{high:,}."),
    "too_many_milestones": N_("There are {value} milestones, but the limit is {high}."),
    "same_milestone": N_("The milestone at {at:,} is listed twice."),
    "total_range": N_("The total of {name} is {value:,}, but the limit is ±{high:,}."),
    "place_points_count": N_("Give the points for {low} to {high} places."),
    "place_points_range": N_("The points for a place must be between {low:,} and {high:,}, not {value:,}."),
    "no_rounds_on_record": N_("This game has only its final totals, so it has no rounds to play or change."),
    "totals_misplaced": N_("Final totals go with a game that has no rounds: give one total for each player."),
    "team_totals_differ": N_("{name} and their partner must have the same total."),
    "deck_range": N_("The deck must have {low} to {high} cards, not {value}."),
    "hook_range": N_(
        "The dealer’s forbidden bid must start from a round of {low} to {high} cards, not {value}."
    ),
    "rotation_range": N_("The order of trumps needs {low} to {high} suits, not {value}."),
    "deck_too_small": N_("A deck of {deck} cannot give a card to each of {players} players."),
    "hand_range": N_("In round {round}, each player must have {low} to {high} cards, not {value}."),
    "plan_hand_range": N_("Each player must have {low} to {high} cards, not {value}."),
    "hand_exceeds_deck": N_(
        "In round {round}, {cards} cards for each of {players} players is {needed}, but the deck has {deck}."
    ),
    "hand_too_large": lambda players, cards: deck_limit_line(players, cards),
    "smallest_above_largest": N_("The fewest cards, {smallest}, cannot be more than the most, {largest}."),
    "no_rounds_left": N_("These rounds end before round {round}, which is the next one."),
    "no_formula_fits": N_("No simple scoring gives all these points. Check them, or write a formula."),
    "no_rounds": N_("A game needs at least one round."),
    "too_many_rounds": N_("The game has {value} rounds, but the limit is {high}."),
    "no_such_player": N_("That player is not in this game."),
    "no_such_round": N_("This game has no round {round}."),
    "bad_seats": N_("The seats must name every player once."),
    "too_few_in_play": N_("At least two players must stay in the game."),
    "team_membership": N_("{name} must be in exactly one team."),
    "team_sizes": N_("There must be at least two teams, all of the same size."),
    "teams_fixed": N_("Teams are fixed for the game, so nobody can join this one."),
    "solo_game": N_("This game keeps one player's own score, so nobody can join it."),
    "bid_range": N_("In round {round}, {name} cannot bid {value}: a bid is {low} to {high}."),
    "tricks_range": N_("In round {round}, {name} cannot win {value} tricks: it must be {low} to {high}."),
    "no_bid": N_("In round {round}, {name} has tricks but no bid."),
    "no_tricks": N_("In round {round}, {name} has a bid but no tricks."),
    "nobody_in_round": N_("In round {round}, nobody has a bid."),
    "tricks_sum": N_("In round {round}, the tricks add up to {total}, but they must add up to {cards}."),
    "tricks_and_void_sum": N_(
        "In round {round}, the tricks add up to {total} with those that nobody won, "
        "but they must add up to {cards}."
    ),
    "tricks_and_made": N_("In round {round}, give either the tricks or who made their bid, and not both."),
    "no_result": N_("In round {round}, {name} has a bid but is not marked as made or missed."),
    "result_without_bid": N_("In round {round}, {name} is marked as made or missed but has no bid."),
    "results_impossible": N_(
        "In round {round}, those made and missed bids are not possible with this number of tricks."
    ),
    "no_counts_kept": N_("In round {round}, tricks are not counted, only who missed."),
    "scoring_needs_counts": N_(
        "That scoring needs to know how many tricks were won, and these rules do not count tricks."
    ),
    "round_has_no_counts": N_(
        "That scoring needs to know how many tricks were won, and they were not counted in round {round}."
    ),
    "added_bids_need_counts": N_("Partners can combine their bids only if you count tricks."),
    "lowest_with_milestones": N_(
        "Milestones reward a high total, so they cannot be used where the lowest wins."
    ),
    "void_off": N_("In round {round}, a trick is won by nobody, which these house rules do not allow."),
    "void_range": N_("In round {round}, the tricks that nobody won must be {low} to {high}, not {value}."),
    "doubling_off": N_(
        "In round {round}, someone plays for double points, which these house rules do not allow."
    ),
    "multiplier_range": N_("In round {round}, the multiplier must be {low} to {high}, not {value}."),
    "run_length_range": N_("The number of bids in a row must be {low} to {high}, not {value}."),
    "run_points_range": N_("The points for bids in a row are {value:,}, but the limit is ±{high:,}."),
    "too_many_runs": N_("There are {value} rules for bids in a row, but the limit is {high}."),
    "rules_player_count": N_("This game is for {low} to {high} players, not {value}."),
    "dates_reversed": N_("The first day, {first}, is after the last, {last}."),
    "forbidden_bid": N_(
        "In round {round}, {name} deals and cannot bid {bid}: the bids would add up to the number of cards."
    ),
    "not_their_turn": N_("In round {round}, it is {name}'s turn to bid."),
    "all_tricks_counted": N_("In round {round}, there is no trick left to count."),
    "bids_missing": N_("In round {round}, not everyone has bid yet."),
    "player_out": N_("{name} is not in round {round}."),
    "dealer_out": N_("In round {round}, {name} is not playing and so cannot deal."),
    "adjustment_range": N_("In round {round}, {name}'s adjustment is {value:,}, but the limit is ±{high:,}."),
    "empty_adjustment": N_("Type how many points to give or take."),
    "switch_off": N_(
        "Switch Hit is off in these house rules, so {name} cannot change the trump of round {round}."
    ),
    "switch_unknown_trump": N_("The trump of round {round} is not known, so {name} cannot switch it."),
    "switch_no_trump_round": N_("There is no trump in round {round}, so {name} has no suit to switch."),
    "switch_to_no_trump": N_("In round {round}, {name} cannot switch to no trump."),
    "switch_same_suit": lambda suit, **details: _(
        "In round {round}, {name} cannot switch to {suit}, which is trump already.",
        suit=trump_word(suit),
        **details,
    ),
    "switches_on_record": N_("Switch Hit cannot be turned off, because it was used in round {round}."),
    "game_finished": N_("This game is finished; reopen it to go on."),
    "moved_on": N_("That tap was ignored, because the game had just changed."),
    "round_under_way": N_("Bidding has begun in round {round}; score it or redeal it first."),
    "round_not_started": N_("The game has not reached round {round} yet."),
    "round_not_scored": N_("Round {round} is not scored yet, so it cannot be corrected."),
    "round_scored": N_("The cards of round {round} cannot change, because it is scored."),
    "correction_changes_players": N_("A correction cannot change who was in round {round}."),
    "nothing_scored": N_("No round has been scored, so there is no result yet."),
    "nothing_to_undo": N_("There is nothing to undo."),
    "nothing_to_redo": N_("There is nothing to redo."),
}
