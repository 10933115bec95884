"""What goes wrong with a user's file."""


class FileError(ValueError):
    """Its text is one line that names the cause, and the line of the file where there is one."""
