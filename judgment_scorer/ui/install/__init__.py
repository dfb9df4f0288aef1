"""Getting the phone app onto a home screen, and onto the next person's phone."""
