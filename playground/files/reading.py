"""Reading a user's file, up to a limit."""

import os
import stat
from pathlib import Path

from playground.files.errors import FileError, excerpt
from playground.text import tr

MEGABYTE = 1_000_000
MAX_BYTES = 50 * MEGABYTE


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise FileError(
            tr("The file is larger than the limit of {limit} MB.", limit=MAX_BYTES // MEGABYTE)
        )


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """The content of a regular file of at most MAX_BYTES."""
    file = Path(path)
    name = excerpt(file.name or str(file))
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(tr("“{name}” is a folder, not a file.", name=name))
        # Opening a pipe or a device can wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise FileError(tr("“{name}” is not a regular file.", name=name))
        check_bytes(status.st_size)
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileError:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileError(tr("The file “{name}” does not exist.", name=name)) from None
    except PermissionError:
        raise FileError(tr("You do not have permission to read “{name}”.", name=name)) from None
    except OSError as error:
        raise FileError(
            tr("“{name}” cannot be read: {cause}.", name=name, cause=error.strerror)
        ) from None
    check_bytes(len(data))
    return data
