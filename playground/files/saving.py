"""Writing a file so that it is always whole: the old one or the new one."""

import errno
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from playground.files.errors import FileError
from playground.text import shortened, tr

# Tells one writing of a file from another, without reading it.
Stamp = tuple[int, int, int]
# Seconds between tries, two in all.
_PAUSES = 0.02, 0.08, 0.2, 0.3, 0.4, 0.5, 0.5


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def write_atomically(path: Path, data: bytes) -> None:
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileError(
            tr(
                "“{name}” could not be saved: {cause}. Any earlier file is unchanged.",
                name=shortened(path.name),
                cause=error.strerror,
            )
        ) from None


class KnownFiles:
    """Remembers files as they were read or written, so as not to write over another's changes."""

    def __init__(self) -> None:
        self._stamps: dict[str, Stamp | None] = {}

    def note(self, path: Path, stamp: Stamp | None) -> None:
        self._stamps[os.path.realpath(path)] = stamp

    def write(self, path: Path, data: bytes, regardless: bool) -> bool:
        """Returns False, and writes nothing, if someone else has changed the file."""
        stamp = stamp_of(path)
        if stamp and stamp != self._stamps.get(os.path.realpath(path), stamp) and not regardless:
            return False
        write_atomically(path, data)
        self.note(path, stamp_of(path))
        return True


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    # Renaming would succeed even over a read-only file or a device.
    if exists and not (target.is_file() and os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code))
    draft = target.with_name(f".{secrets.token_hex(6)}.saving")
    try:
        with draft.open("xb") as stream:
            if exists:
                shutil.copymode(target, draft)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    try:
        draft.replace(target)
    except PermissionError as error:
        raise OSError(error.errno, tr("another program has it open, or it is protected")) from None
