"""Connections to the history file, and the difference between a troubled disk and a bug."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

LOCK_PATIENCE_SECONDS = 1.0

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or cannot be written to",
    sqlite3.SQLITE_BUSY: "another program is using the history file",
    sqlite3.SQLITE_READONLY: "the history file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the history file cannot be opened for writing",
    sqlite3.SQLITE_PERM: "the history file cannot be opened for writing",
    sqlite3.SQLITE_CORRUPT: "the history file is damaged",
    sqlite3.SQLITE_NOTADB: "the history file is damaged",
}


class StorageError(Exception):
    """Trouble with the disk or file. Its text completes "That could not be done, because …"."""


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise StorageError(cause) from error
    except OSError as error:
        raise StorageError(f"the system says “{error.strerror}”") from error


@contextmanager
def connect(path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    """A connection for one job, so that a file that was moved or mended is seen as it is now."""
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    with (
        storage_errors(),
        closing(sqlite3.connect(uri, LOCK_PATIENCE_SECONDS, isolation_level=None, uri=True)) as db,
    ):
        # The rollback journal stays: WAL fails on network folders, and loses commits when the
        # file is copied alone.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA foreign_keys = ON")
        yield db


@contextmanager
def transaction(path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    """All or nothing, schema changes included: closing without a commit rolls back."""
    with connect(path, mode) as db:
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")
