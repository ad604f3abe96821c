"""The game in progress, and what finished games add up to."""

import json
import sqlite3
from collections import Counter
from typing import NamedTuple

from crib_trainer.drills.attempt import Attempt
from crib_trainer.rules import Side, score_show

GAME_COLUMNS = "strength, won, skunk"
# What was pegged, then what the cards were truly worth. The crib's is there only for the dealer.
DEAL_COLUMNS = "seat, whole, pegging, hand, crib, hand_total, crib_total"


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    skunks_won: int = 0
    skunks_lost: int = 0


class Averages(NamedTuple):
    deals: int
    pegging: float
    hand: float
    crib: float


class GameFigures(NamedTuple):
    overall: Tally
    by_strength: dict[str, Tally]
    by_seat: dict[Side, Averages]


def saved_game(db: sqlite3.Connection, profile: int | None) -> str | None:
    row = db.execute("SELECT game FROM profiles WHERE id = ?", (profile,)).fetchone()
    return row[0] if row else None


def save_game(db: sqlite3.Connection, profile: int, text: str) -> None:
    db.execute("UPDATE profiles SET game = ? WHERE id = ?", (text, profile))


def key_of(text: str) -> int:
    key: int = json.loads(text)["key"]
    return key


def is_begun(text: str) -> bool:
    return bool(json.loads(text)["deals"])


def add_result(db: sqlite3.Connection, profile: int, attempt: Attempt) -> None:
    from crib_trainer.drills.game.sheet import YOU, Column, Sheet  # Not needed at start-up.

    sheet = Sheet.replay(attempt)
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?)", (profile, sheet.strength, sheet.won, sheet.skunk)
    )
    for me, _, whole, cards, points in sheet.rows:
        hand = score_show(cards[:4], cards[8]).total
        crib = score_show(cards[4:8], cards[8], crib=True).total if me is Side.DEALER else None
        db.execute(
            "INSERT INTO deals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (profile, me, whole, *points[YOU][: Column.MUGGINS], hand, crib),
        )


def figures(db: sqlite3.Connection, profile: int | None) -> GameFigures:
    by_strength = {
        strength: Tally(*sums)
        for strength, *sums in db.execute(
            "SELECT strength, count(*), sum(won), sum(won AND skunk != ''),"
            " sum(NOT won AND skunk != '') FROM games WHERE profile = ? GROUP BY strength",
            (profile,),
        )
    }
    by_seat = {
        Side(seat): Averages(*means)
        for seat, *means in db.execute(
            "SELECT seat, count(*), avg(pegging), avg(hand), avg(crib) FROM deals"
            " WHERE profile = ? AND whole GROUP BY seat",
            (profile,),
        )
    }
    return GameFigures(
        Tally(*map(sum, zip(*by_strength.values(), strict=True))), by_strength, by_seat
    )


def own_totals(db: sqlite3.Connection, profile: int | None) -> tuple[Counter[int], Counter[int]]:
    """How often each total has come up in the player's kept hands, and in their cribs."""
    rows = db.execute(
        "SELECT hand_total, crib_total FROM deals WHERE profile = ?", (profile,)
    ).fetchall()
    return Counter(hand for hand, _ in rows), Counter(crib for _, crib in rows if crib is not None)
