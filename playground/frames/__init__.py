"""Scene and viewport in, everything to draw out. The worker runs this."""
