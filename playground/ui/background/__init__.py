"""The threads, and the way from them to the window."""
