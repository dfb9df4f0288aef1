"""The parts of the web server behind both `serve` and the desktop window."""
