"""What the ways of running the app say: refusals, and notices in the terminal."""

from judgment_scorer.wording.language import N_, Sentence

SENTENCES: dict[str, Sentence] = {
    "port_in_use": N_(
        "Port {port} is in use by another program; close it, or choose another port with --port."
    ),
    "port_out_of_range": N_("There is no port {port}; choose one from 1 to 65535, or 0 for any free port."),
    "port_unavailable": N_("Port {port} cannot be opened ({reason}); choose another port with --port."),
    "no_network": N_(
        "This computer is not on a network. Join the Wi-Fi that the players use, and try again."
    ),
    "foreign_request": N_("Judgment Scorer answers only its own pages, at this computer's own address."),
    "link_needed": N_("To join this game, scan the QR code on the scorekeeper's screen."),
    "link_needed_here": N_(
        "You need the scorekeeper's link, even on this computer. The link and its QR code are in "
        "the terminal where the app was started with --lan, or under “Let players join on their "
        "phones” in a game."
    ),
    "server_stopping": N_("The app is stopping. This screen comes back by itself when it is started again."),
    "link_wrong": N_("This link is mistyped or has been replaced. Scan the scorekeeper's QR code again."),
    "too_many_wrong_links": N_("Too many wrong links came from this device. Wait a minute, then try again."),
    "too_many_screens": N_("Too many screens are connected to this game. Close one, then try again."),
    "export_engine_missing": N_(
        "Making PDFs needs one more download. Connect to the internet and try again."
    ),
    "language_missing": N_("That language needs one more download. Connect to the internet and try again."),
    "no_such_home": N_("The data folder {path} cannot be found, since there is no home folder {home}."),
    "no_output": N_("The output cannot be written ({reason})."),
    "no_output_but_saved": N_("The import is saved, but its ids cannot be written to the output ({reason})."),
    "partly_imported": N_("The import stopped after restoring {names}. {cause}"),
    "empty_backup": N_("Nothing is saved in {folder}, so {path} was left as it is; check --data-dir."),
}

NOTICES: dict[str, str] = {
    "running": N_("Judgment Scorer is running at {address}"),
    "empty_backup": "Nothing is saved in {folder}, so the backup is empty.",
    "game_updated": "{id} was already saved, and was updated.",
    "second_copy": "The game has changed here too, so {id} is kept as a second copy.",
    "copy_counts": "{id} counts in the records. Use --prefer file or --prefer saved to choose.",
    "older_copy": "This is an earlier version of {id}, so nothing changed.",
    "as_written": "The rules were followed. To keep the sheet's own points, add --scoring as-written.",
    "copies": "* A second copy, which does not count in the records. Choose between them in History.",
    "how_to_stop": N_("Press Ctrl+C to stop."),
    "scorekeeper": N_("Scorekeeper: {link}"),
    "other_address": N_("  or: {link}"),
    "unencrypted": N_(
        "Anyone with this link can change every game. It is not encrypted: use a home network."
    ),
    "no_screen": N_("There is no screen for a window here, so the app is served to the browser instead."),
    "window_not_fetched": N_("The window could not be fetched or started, so the app opens in the browser."),
    "no_zenity": "Importing and saving files in the window needs Zenity. Install it, or use “serve”.",
    "window_failed": N_("The app's window did not open, so the app opens in the browser instead."),
    "screen_failed": N_(
        "Something went wrong on this screen. Everything entered before it is saved. Reload the "
        "page to go on."
    ),
}
