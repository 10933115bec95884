"""All that the user has made, as one immutable value."""
