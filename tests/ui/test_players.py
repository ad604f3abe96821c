import os
import sqlite3
import sys
from contextlib import closing

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from crib_trainer.history import database, unsaved
from crib_trainer.ui import recorder
from crib_trainer.ui.app import report_errors
from crib_trainer.ui.widgets.button import Button

TWELVE = "6C 7C 7D 8H KS"


def type_name(player, name):
    QTest.keyClicks(player.window.focusWidget(), name)
    player.press("Enter")


def choose_file(player, path):
    (dialog,) = (d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    player.settle()


def test_each_player_has_their_own_round_history_and_settings(play):
    player = play(TWELVE)
    player.press("O 8 Enter Ctrl+P N")
    type_name(player, "<b>R&D</b> =1+1")
    assert player.window.sidebar.player.name == "<b>R&D</b> =1+1"
    assert (player.scores, player.stored(), player.table.state.level) == ((0, 0), [], "claim")
    player.press("Ctrl+P Down Enter")
    assert (player.scores, len(player.stored()), player.table.state.level) == ((8, 4), 1, "total")
    player.press("Ctrl+P Down Enter")
    player.window.close()
    assert play().recorder.profile.name == "<b>R&D</b> =1+1"


def test_renaming_keeps_the_history_and_deleting_asks_first(play):
    player = play(TWELVE)
    player.press("Enter Ctrl+P R")
    type_name(player, " ")
    assert player.window.current.prompt.error.text() == "A player needs a name."
    type_name(player, "Ann")
    player.press("X Esc")
    assert (player.window.sidebar.player.name, len(player.stored())) == ("Ann", 1)
    player.press("X Enter")
    assert (player.window.sidebar.player.name, player.stored()) == ("Player", [])


def test_back_up_restore_and_export_through_their_dialogs(play, tmp_path):
    player = play(TWELVE)
    player.press("Enter Ctrl+P B")
    choose_file(player, tmp_path / "copy")
    player.press("E")
    choose_file(player, tmp_path / "hands")
    assert TWELVE in (tmp_path / "hands.csv").read_text(encoding="utf-8")
    player.press("Ctrl+1 Space Enter Ctrl+P O")
    choose_file(player, tmp_path / "hands.csv")
    assert "Nothing was restored" in player.page.keeping.outcome.text()
    assert len(player.stored()) == 2
    player.press("O")
    choose_file(player, tmp_path / "copy.sqlite3")
    player.press("Enter")
    assert len(player.stored()) == 1


def test_the_window_opens_on_a_damaged_history_and_offers_the_backup(play, tmp_path):
    player = play(TWELVE)
    player.press("Enter")
    player.window.close()
    os.truncate(tmp_path / "history.sqlite3", 5000)
    player = play(TWELVE)
    player.press("Enter")
    player.window.close()
    player = play()
    assert "The old file is untouched" in player.window.notices.news.words.text()
    player.click("Restore it")
    assert (len(player.stored()), player.scores) == (2, (0, 24))


def test_the_window_opens_on_a_newer_history_and_says_so(play, tmp_path):
    play().window.close()
    with closing(sqlite3.connect(tmp_path / "history.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    player = play(TWELVE)
    player.press("Enter Ctrl+5 W Ctrl+6 Ctrl+P")
    assert (
        "not saved to your history, because the file is from a newer version"
        in player.window.notices.trouble.words.text()
    )


def test_an_unsaved_answer_is_told_kept_and_saved_when_it_can_be(
    play, tmp_path, monkeypatch, qtbot
):
    def no_room(path, text):
        raise OSError

    monkeypatch.setattr(database, "LOCK_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(recorder, "RETRY_MS", 20)
    monkeypatch.setattr(unsaved, "_write", no_room)
    player = play(TWELVE)
    notices = player.window.notices
    with closing(sqlite3.connect(tmp_path / "history.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player.press("Enter")
        assert "Your answer was not saved" in notices.trouble.words.text()
        assert player.scores == (0, 12)
        assert not player.window.close()
        assert "If you quit now you lose 1 unsaved answer" in notices.news.words.text()
    qtbot.waitUntil(notices.trouble.isHidden)
    assert len(player.stored()) == 1
    assert notices.news.isHidden()


def test_an_unexpected_error_is_logged_and_told_plainly(play, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    player = play()
    report_errors(player.window, tmp_path / "errors.log")
    Button("Faulty", "", lambda: 1 / 0).click()
    assert "ZeroDivisionError" in caplog.text
    assert "something went wrong" in player.window.notices.news.words.text()


def test_answers_given_while_locked_out_go_to_the_last_player(play, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(database, "LOCK_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(recorder, "RETRY_MS", 100)
    for name in ("Player", "Ben"):
        play(profile=name).window.close()
    with closing(sqlite3.connect(tmp_path / "history.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = play(TWELVE)
        player.press("Enter Ctrl+6")
        assert player.page.headline.text()
    qtbot.waitUntil(lambda: player.window.sidebar.player.name == "Ben")
    assert len(player.stored()) == 1
