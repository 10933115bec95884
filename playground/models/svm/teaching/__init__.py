"""Mathematics that the panels show, and that no machine needs."""
