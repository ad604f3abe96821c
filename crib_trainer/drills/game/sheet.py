"""The score sheet: a row a deal. It is also the record of a finished game."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from crib_trainer.coach.opponent import Strength
from crib_trainer.drills.attempt import Answer, Attempt, Drill, Pegged
from crib_trainer.rules import Card, Side, format_cards, parse_cards
from crib_trainer.rules.board import skunk_name

YOU, COMPUTER = 0, 1


class Column(IntEnum):
    PEGGING = 0  # With his heels.
    HAND = 1
    CRIB = 2
    MUGGINS = 3


class SheetRow(NamedTuple):
    me: Side
    shows: int  # How many of the three were counted.
    whole: bool  # They all were, and the game was still open.
    cards: tuple[Card, ...]  # Once there is a starter: the player's hand, the crib, then it.
    points: tuple[tuple[int, ...], ...]  # For the player and the computer, by Column.

    def __str__(self) -> str:
        points = (" ".join(map(str, own)) for own in self.points)
        played = "whole" if self.whole else f"{self.shows} shown"
        return " | ".join([self.me.name.lower(), played, format_cards(self.cards), *points])

    @classmethod
    def parse(cls, text: str) -> "SheetRow":
        me, played, cards, *points = text.split(" | ")
        figures = tuple(tuple(map(int, own.split())) for own in points)
        shows = 3 if played == "whole" else int(played.split()[0])
        return cls(Side[me.upper()], shows, played == "whole", parse_cards(cards), figures)


@dataclass(frozen=True)
class Sheet:
    game_hole: int
    strength: Strength
    rows: tuple[SheetRow, ...]

    def score(self, who: int, deals: int | None = None) -> int:
        return sum(sum(row.points[who]) for row in self.rows[:deals])

    @property
    def finished(self) -> bool:
        return self.game_hole in (self.score(YOU), self.score(COMPUTER))

    @property
    def won(self) -> bool:
        return self.score(YOU) == self.game_hole

    @property
    def skunk(self) -> str:
        loser = self.score(COMPUTER if self.won else YOU)
        return skunk_name(loser, self.game_hole) if self.finished else ""

    def attempt(self, when: datetime) -> Attempt:
        return Attempt(
            drill=Drill.GAME,
            when=when,
            seconds=0,
            level=self.strength,
            deal_kind=str(self.game_hole),
            seat=self.rows[0].me.name.lower(),
            cards="",
            context=" / ".join(map(str, self.rows)),
            answers=(Answer("won" if self.won else "lost", self.skunk, 0),),
            hints=0,
            second_try=False,
            claimed=self.score(YOU),
            actual=self.score(COMPUTER),
            clean=True,
            pegged=Pegged(
                self.score(YOU), sum(r.points[COMPUTER][Column.MUGGINS] for r in self.rows)
            ),
        )

    @classmethod
    def replay(cls, attempt: Attempt) -> "Sheet":
        rows = tuple(map(SheetRow.parse, attempt.context.split(" / ")))
        return cls(int(attempt.deal_kind), Strength(attempt.level), rows)
