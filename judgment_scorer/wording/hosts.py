"""What the ways of running the app say when they refuse."""

SENTENCES: dict[str, str] = {
    "port_in_use": "Port {port} is in use by another program; close it, or choose another port with --port.",
    "port_out_of_range": "There is no port {port}; choose one from 1 to 65535, or 0 for any free port.",
    "port_unavailable": "Port {port} cannot be opened ({reason}); choose another port with --port.",
    "no_network": "This computer is not on a network; join the table's Wi-Fi and try again.",
    "export_engine_missing": "PDFs and pictures are not downloaded yet; connect to the internet and try again.",
}
