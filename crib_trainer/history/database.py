"""Connections to a history file, and checks that it is one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from crib_trainer.history import schema
from crib_trainer.history.errors import DamagedError, StorageError, storage_errors

LOCK_PATIENCE_SECONDS = 1.0
_HEADER_SIZE = 100


def check_header(path: Path) -> int:
    """The file's version, read without SQLite, which might write to a file that is not ours."""
    with storage_errors(), path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
    if len(header) < _HEADER_SIZE:
        raise DamagedError("the file is empty or cut short")
    version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
    if (
        not header.startswith(b"SQLite format 3\0")
        or application != schema.APPLICATION_ID
        or not version
    ):
        raise DamagedError("the file is damaged, or is not a Crib Trainer history")
    if version > schema.current_version():
        raise StorageError(
            "the file is from a newer version of Crib Trainer, which is needed to open it"
        )
    return version


def check_length(db: sqlite3.Connection, path: Path) -> None:
    """SQLite notices missing pages, but not the missing end of the last one."""
    db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise DamagedError("the file is cut short")


def check_thoroughly(path: Path) -> None:
    check_header(path)
    with connect(path) as db:
        check_length(db, path)
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedError("the file is damaged")
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"profiles", "attempts"}:
            raise DamagedError("the file is damaged")


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection for one job, so that a file that was moved or mended is seen as it is now."""
    uri = f"{path.absolute().as_uri()}?mode=rw"
    with (
        storage_errors(),
        closing(
            sqlite3.connect(uri, timeout=LOCK_PATIENCE_SECONDS, isolation_level=None, uri=True)
        ) as db,
    ):
        # The rollback journal stays: WAL fails on network folders, and loses commits when the
        # file is copied alone.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA foreign_keys = ON")
        yield db


@contextmanager
def transaction(path: Path) -> Iterator[sqlite3.Connection]:
    """All or nothing, schema changes included: closing without a commit rolls back."""
    with connect(path) as db:
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file beside `path`, to be renamed when it is whole. Otherwise it is removed."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.draft")
    with storage_errors():
        draft.touch(exist_ok=False)
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)


def copy_database(source: Path, target: Path) -> None:
    """Through SQLite, so the copy is of one moment, and replaces the target in one transaction."""

    def give_up_if_locked(status: int, remaining: int, pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would retry for ever.
            raise StorageError("another program is using the file")

    with connect(source) as reading, connect(target) as writing:
        check_length(reading, source)
        reading.backup(writing, progress=give_up_if_locked)
