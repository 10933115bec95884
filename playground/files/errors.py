"""What goes wrong with a user's file."""

_LONGEST_QUOTE = 40


class FileError(ValueError):
    """Its text is one line that names the cause, and the line of the file where there is one."""


def excerpt(text: str) -> str:
    """A user's text made fit to quote in a one-line message: short, and all printable."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown
