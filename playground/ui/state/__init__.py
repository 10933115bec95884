"""What the window holds: the scene with its history, and the user's preferences."""
