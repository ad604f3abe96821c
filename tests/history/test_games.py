"""A game in progress is kept, and its result is stored once, whatever happens to the file."""

from random import Random

import pytest

from crib_trainer.drills.game.game import Game, Terms
from crib_trainer.drills.game.saving import game_text
from crib_trainer.history import games
from crib_trainer.history.errors import StorageError
from crib_trainer.history.store import History
from crib_trainer.rules import Side
from tests.games import played_out, played_until
from tests.histories import history_in
from tests.players import NOON, answered


@pytest.fixture
def begun():
    return played_until(lambda game: len(game.deals) == 2, Game(Terms(61), Side.PONE), Random(1))


def finish(history, game, seed):
    ended = played_out(game, Random(seed))
    history.add(history.profile("Ann"), ended.sheet.attempt(NOON), game=game_text(ended))
    return game_text(ended)


def test_a_game_finished_in_two_windows_counts_once(tmp_path, begun):
    finish(history_in(tmp_path), begun, 1)
    history = history_in(tmp_path)
    finish(history, begun, 2)
    finish(history, Game(Terms(61), Side.PONE), 2)
    assert history.read(history.profile(), games.figures).overall.games == 2


def test_a_game_that_the_file_could_not_take_is_there_after_a_restart(tmp_path, begun, monkeypatch):
    history = history_in(tmp_path)
    ann = history.create("Ann")

    def full(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(History, "write", full)
    with pytest.raises(StorageError):
        finish(history, begun, 1)
    assert history_in(tmp_path).waiting_game(ann) == game_text(played_out(begun, Random(1)))


def test_a_fresh_cut_does_not_replace_the_game_in_a_backup(tmp_path, begun):
    history = history_in(tmp_path)
    history.add(history.create("Ann"), answered("7C 8D 2H KS QS"), game=game_text(begun))
    history.close()
    history.file.path.write_bytes(b"damaged")
    history.add(
        history.recovering(lambda: history.profile("Ann")), game=game_text(Game(Terms(), Side.PONE))
    )
    history.make_good()
    assert history.read(history.profile("Ann"), games.saved_game) == game_text(begun)
