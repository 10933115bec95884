"""Opening, saving and keeping what the user has made."""
