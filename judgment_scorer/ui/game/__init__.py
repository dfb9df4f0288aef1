"""What the screens that show one game have in common."""
