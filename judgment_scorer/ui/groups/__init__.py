"""Groups and seasons: choosing one, and narrowing a screen to it."""
