"""Views of whichever panel is open."""
