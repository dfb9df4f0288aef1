"""Table view: one tablet in the middle of the table, and the network's scoreboard."""
