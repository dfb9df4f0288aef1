"""What the ways of running the app say: refusals, and notices in the terminal."""

SENTENCES: dict[str, str] = {
    "port_in_use": "Port {port} is in use by another program; close it, or choose another port with --port.",
    "port_out_of_range": "There is no port {port}; choose one from 1 to 65535, or 0 for any free port.",
    "port_unavailable": "Port {port} cannot be opened ({reason}); choose another port with --port.",
    "no_network": "This computer is not on a network; join the table's Wi-Fi and try again.",
    "foreign_request": "Judgment Scorer answers only its own pages, at this computer's own address.",
    "link_needed": "This table is by invitation. Scan the QR code on the scorekeeper's screen.",
    "link_wrong": "This link is mistyped or has been replaced. Scan the scorekeeper's QR code again.",
    "too_many_wrong_links": "Too many wrong links came from this device. Wait a minute, then try again.",
    "too_many_screens": "Too many screens are open at this table. Close one, then try again.",
    "export_engine_missing": "PDFs and pictures need one more download; go online once and try again.",
}

NOTICES: dict[str, str] = {
    "running": "Judgment Scorer is running at {address}",
    "how_to_stop": "Press Ctrl+C to stop.",
    "scorekeeper": "Scorekeeper: {link}",
    "other_address": "  or: {link}",
    "unencrypted": "Anyone with this link can change every game. It is not encrypted: use a home network.",
    "no_screen": "There is no screen for a window here, so the app is served to the browser instead.",
    "window_not_fetched": "The window could not be fetched or started, so the app opens in the browser.",
    "window_failed": "The app's window did not open, so the app opens in the browser instead.",
    "screen_failed": "Something went wrong on this screen. Every confirmed tap is saved; reload to go on.",
}
