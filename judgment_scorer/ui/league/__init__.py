"""The league table and the club's records."""
