"""What holds every screen: the window, its dialog and message, and the device."""
