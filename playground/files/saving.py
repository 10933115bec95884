"""Writing a file so that it is always whole: the old one or the new one."""

import errno
import os
import secrets
import shutil
from pathlib import Path

from playground.files.errors import FileError, excerpt
from playground.text import tr


def write_atomically(path: Path, data: bytes) -> None:
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileError(
            tr(
                "“{name}” could not be saved: {cause}. Any earlier file is unchanged.",
                name=excerpt(path.name),
                cause=error.strerror,
            )
        ) from None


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
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
