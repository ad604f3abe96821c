"""Files that leave the app: a player's attempts as CSV, and documents."""

import csv
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from crib_trainer.drills.attempt import Answer, Attempt
from crib_trainer.history import records
from crib_trainer.history.database import draft_of
from crib_trainer.history.errors import StorageError
from crib_trainer.history.profiles import Profile
from crib_trainer.history.store import History

HEADER = (
    "when", "drill", "cards", "claimed", "actual", "clean", "seconds", "level", "deal", "seat",
    "hints", "second_try", "review", "muggins", "answers", "context", "time_zone", "player",
)  # fmt: skip
_TELL_EVERY = 5000
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def export_csv(
    history: History, profile: Profile, target: Path, tell: Callable[[int], object] | None = None
) -> int:
    """Write the whole file or none of it, and give the number of attempts."""
    history.file.require_elsewhere(target)
    with draft_of(target) as draft:
        # The byte-order mark tells spreadsheets that this is UTF-8.
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(HEADER)

            def write_rows(db: sqlite3.Connection, owner: int | None) -> int:
                written = 0
                for attempt in attempts(db, owner):
                    writer.writerow(_cells(attempt, _as_text(profile.name)))
                    written += 1
                    if tell and not written % _TELL_EVERY:
                        tell(written)
                return written

            count = history.read(profile, write_rows)
        if not count and target.exists() and target.stat().st_size > draft.stat().st_size:
            raise StorageError(f"{profile.name} has no answers to replace that file with")
        draft.replace(target)
    return count


def export_bytes(history: History, contents: bytes, target: Path) -> None:
    history.file.require_elsewhere(target)
    with draft_of(target) as draft:
        draft.write_bytes(contents)
        draft.replace(target)


def attempts(db: sqlite3.Connection, profile: int | None) -> Iterator[Attempt]:
    rows = db.execute(
        f"SELECT {records.COLUMNS} FROM attempts WHERE profile = ? ORDER BY id", (profile,)
    )
    return map(records.from_row, rows)


def _cells(attempt: Attempt, player: str) -> tuple[object, ...]:
    local = attempt.when.isoformat(" ", "seconds")
    return (
        local[:19],
        attempt.drill.value,
        _as_text(attempt.cards),
        attempt.claimed,
        attempt.actual,
        int(attempt.clean),
        attempt.seconds,
        *map(_as_text, (attempt.level, attempt.deal_kind, attempt.seat)),
        attempt.hints,
        int(attempt.second_try),
        int(attempt.review_of is not None),
        attempt.pegged.muggins,
        _as_text(" / ".join(map(_answer_text, attempt.answers))),
        _as_text(attempt.context),
        f"UTC{local[19:]}",
        player,
    )


def _answer_text(answer: Answer) -> str:
    return f"{answer.kind} {answer.given} ({answer.fault or answer.points})"


def _as_text(text: str) -> str:
    """An apostrophe stops a formula: at the start, and where a spreadsheet may split the cell."""
    if ";" in text:
        return ";".join(map(_as_text, text.split(";")))
    return f"'{text}" if text.lstrip(' \t\r\n"').startswith(_FORMULA_STARTS) else text
