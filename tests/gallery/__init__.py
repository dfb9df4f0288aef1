"""Draws every screen and dialog into contact sheets. `scenes.py` lists them."""
