"""History, players' records, and importing."""
