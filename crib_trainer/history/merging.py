"""Add the answers of one history to another, each once."""

from dataclasses import replace
from pathlib import Path

from crib_trainer.history import derived, games, profiles, records
from crib_trainer.history.database import connect, transaction


def merge(source: Path, target: Path) -> None:
    with connect(source) as reading, transaction(target) as db:
        players = {player.id: player for player in profiles.everyone(reading)}
        for known in players.values():
            if (game := games.saved_game(reading, known.id)) and games.is_begun(game):
                games.save_game(db, profiles.ensure(db, known), game)
        new_ids: dict[int | None, int] = {}
        for key, token, player, *row in reading.execute(
            f"SELECT id, token, profile, {records.COLUMNS} FROM attempts ORDER BY id"
        ):
            attempt = records.from_row(row)
            attempt = replace(attempt, review_of=new_ids.get(attempt.review_of))
            owner = profiles.ensure(db, players[player])
            if (added := records.insert(db, token, owner, attempt)) is not None:
                derived.update(db, added, owner, attempt)
            (new_ids[key],) = db.execute(
                "SELECT id FROM attempts WHERE token = ?", (token,)
            ).fetchone()
