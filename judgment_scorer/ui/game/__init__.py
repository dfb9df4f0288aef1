"""What the rooms that show one game have in common."""
