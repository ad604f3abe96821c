import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


@pytest.fixture
def player(play):
    player = play()
    player.press("Ctrl+7")
    return player


def ask(player, text):
    player.press("Esc")
    QTest.keyClicks(player.window.focusWidget(), text)
    player.settle()
    return player.page.message.text()


def test_five_cards_as_hand_and_crib_and_copied(player):
    assert ask(player, "2h 4h 6h 8h Ks").startswith("This hand scores 4.")
    player.press("F6 Ctrl+C")
    assert (
        QApplication.clipboard()
        .text()
        .startswith("2H 4H 6H 8H, starter KS\nThis crib scores nothing.")
    )


def test_four_six_and_a_play(player):
    assert "from 14 to 29" in ask(player, "555J")
    assert player.page.tally.rows.rows[4].figures == ("–", "–", "–", "29")
    ask(player, "55JQ23")
    player.click("Your crib")
    assert (player.page.message.text()[:24], len(player.page.tally.rows.rows)) == (
        "Throw 2 3 to your crib. ",
        15,
    )
    player.press("F7")
    assert "3 4 4 5 is no run: the four is repeated" in ask(player, "3445")
    assert [row.points for row in player.page.tally.rows.rows] == ["0", "0", "2", "0"]


def test_cards_are_picked_from_the_deck_and_put_back(player):
    player.click(
        "five of clubs", "five of hearts", "jack of spades", "ace of clubs", "five of diamonds"
    )
    player.click("ace of clubs", "five of spades")
    assert player.page.message.text().startswith("This hand scores 29.")


def test_a_fault_is_named_and_the_text_is_kept(player):
    assert ask(player, "<b>55555") == "“<b>55555” is not a card. Try 555J 5H."
    assert player.page.field.text() == "<b>55555"


def test_odds_with_no_games(player):
    player.press("F3 Z 2")
    assert player.page.table.rows[0].figures == ("4.77", "3.13", "4", "0.90", "81%")
    assert "Too few to tell" in player.page.verdicts[0].text()
    assert "cannot occur: 19, 25, 26 and 27" in player.page.chart.caption.text()
