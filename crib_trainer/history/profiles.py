"""Players: their names and settings."""

import json
import os
import sqlite3
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

FIRST_NAME = "Player"
LONGEST_NAME = 60
# Stands for whoever was used last, while the file cannot be read to find out who that is.
LAST_USED = 0


class ProfileNameError(ValueError):
    pass


class Profile(NamedTuple):
    id: int
    name: str
    settings: Mapping[str, str]


def random_id() -> int:
    """Unlike a counter, it cannot clash with one from a restored file or a second window."""
    return int.from_bytes(os.urandom(7))


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = {unicodedata.category(character) for character in name}
    if not kinds - {"Cf", "Zs"}:
        raise ProfileNameError("A player needs a name.")
    if len(name) > LONGEST_NAME:
        raise ProfileNameError(f"A name can have up to {LONGEST_NAME} characters.")
    if kinds & {"Cc", "Cs"}:
        raise ProfileNameError("That name has a character that cannot be shown.")
    return name


def new_profile(name: str | None) -> Profile:
    """It is stored with its first setting or answer."""
    return Profile(random_id(), FIRST_NAME if name is None else clean_name(name), {})


def everyone(db: sqlite3.Connection) -> list[Profile]:
    """The last one used comes first."""
    rows = db.execute("SELECT id, name, settings FROM profiles ORDER BY last_used DESC")
    return [Profile(key, name, json.loads(settings)) for key, name, settings in rows]


def named(db: sqlite3.Connection, name: str | None) -> Profile:
    """That player, in any letter case, or a new one. With no name, the last one used."""
    wanted = new_profile(name)
    known = (p for p in everyone(db) if name is None or p.name.casefold() == wanted.name.casefold())
    return next(known, wanted)


def stored_id(db: sqlite3.Connection, profile: Profile) -> int | None:
    if profile.id == LAST_USED:
        profile = named(db, None)
    row = db.execute(
        "SELECT id FROM profiles WHERE id = :id OR folded_name = :folded ORDER BY id = :id DESC",
        {"id": profile.id, "folded": profile.name.casefold()},
    ).fetchone()
    return row[0] if row else None


def ensure(db: sqlite3.Connection, profile: Profile) -> int:
    """The profile's id here. One that has gone, say in another window, is made again."""
    if (known := stored_id(db, profile)) is not None:
        return known
    profile = profile._replace(id=profile.id or random_id())
    db.execute(
        "INSERT INTO profiles (id, name, folded_name, settings) VALUES (?, ?, ?, ?)",
        (profile.id, profile.name, profile.name.casefold(), json.dumps(profile.settings)),
    )
    return profile.id


def use(db: sqlite3.Connection, profile: Profile) -> None:
    """Store its settings, and make it the one that opens next time."""
    db.execute(
        "UPDATE profiles SET settings = json_patch(settings, ?),"
        " last_used = (SELECT max(last_used) + 1 FROM profiles) WHERE id = ?",
        (json.dumps(profile.settings), ensure(db, profile)),
    )


def require_free(db: sqlite3.Connection, profile: Profile) -> None:
    holder = named(db, profile.name)
    if holder.id != profile.id and stored_id(db, holder) is not None:
        raise ProfileNameError(f"There is already a player called {holder.name}.")


def rename(db: sqlite3.Connection, profile: Profile, typed: str) -> Profile:
    renamed = profile._replace(id=ensure(db, profile), name=clean_name(typed))
    require_free(db, renamed)
    db.execute(
        "UPDATE profiles SET name = ?, folded_name = ? WHERE id = ?",
        (renamed.name, renamed.name.casefold(), renamed.id),
    )
    return renamed
