"""Trouble with the disk or the file, as against a bug."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """Its text completes "That could not be done, because …"."""


class DamagedError(StorageError):
    """The file is not a whole Crib Trainer history."""


_FULL, _READ_ONLY = "the disk is full", "the file or its folder is read-only"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or not working",
    sqlite3.SQLITE_BUSY: "another program is using the file",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is read-only or missing",
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: "the file or its folder is read-only, or in use",
    errno.ENOENT: "there is no such file or folder",
}


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedError("the file is damaged") from error
        if code in _SQLITE_CAUSES:
            raise StorageError(_SQLITE_CAUSES[code]) from error
        raise
    except OSError as error:
        cause = _SYSTEM_CAUSES.get(error.errno, f"the system says “{error.strerror or error}”")
        raise StorageError(cause) from error
