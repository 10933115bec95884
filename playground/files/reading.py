"""Reading a user's file, up to a limit."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

from playground.files.errors import FileError
from playground.text import shortened, tr

MEGABYTE = 1_000_000
MAX_BYTES = 50 * MEGABYTE


def check_bytes(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise FileError(
            tr("The file is larger than the limit of {limit} MB.", limit=limit // MEGABYTE)
        )


def read_bytes(
    path: str | os.PathLike[str], limit_for: Callable[[bytes], int] = lambda head: MAX_BYTES
) -> bytes:
    """The content of a regular file. Its first bytes decide how large it may be."""
    file = Path(path)
    name = shortened(file.name or str(file))
    try:
        status = file.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FileError(tr("“{name}” is a folder, not a file.", name=name))
        # Opening a pipe or a device can wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise FileError(tr("“{name}” is not a regular file.", name=name))
        with file.open("rb") as stream:
            limit = limit_for(stream.peek())
            check_bytes(status.st_size, limit)
            data = stream.read(limit + 1)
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
    check_bytes(len(data), limit)
    return data
