"""The round as every screen shows it, with no Flet in it.

``update`` turns an action into a new state and perhaps an event, ``view`` says what to show, and ``changes``
says what has just happened. The rows, the sheet, table view, guests' screens and the keyboard all use these.
"""
