import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_trainer.rules import IllegalCardsError, UnreadableCardsError, format_cards, parse_cards
from tests.strategies import distinct_cards


@pytest.mark.parametrize(
    "text",
    [
        "AS TH 5D JC",
        "as 10h 5d jc",
        "1s10H5dJc",
        "A♠ 10♥ 5♦ J♣",
        "A♤10♡5♢J♧",
        "A♠\ufe0f 10♥\ufe0f 5♦\ufe0e J♣\ufe0f",
        " A s,10 h , 5\td\r\nJ\u00a0c\n",
        "AS-TH–5D—JC",
        "AS TH 5D | JC,",
        "\ufeffAS\u200b TH \u202a5D\u202c JC",
        "ＡＳ\u3000１０Ｈ，５Ｄ ＪＣ",
    ],
)
def test_cards_as_people_type_them(text):
    assert format_cards(parse_cards(text)) == "AS TH 5D JC"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5H 6", "The 6 has no suit"),
        ("6778 8", "The 6 has no suit"),
        ("5H 10 JS", "The 10 has no suit"),
        ("5HQ", "The Q has no suit"),
        ("5H and 6D", "“and” is not a card"),
        ("ask", "“ask” is not a card"),
        ("5H 11S", "“11S” is not a card"),
        ("5X", "“5X” is not a card"),
        ("0H", "“0H” is not a card"),
        ("5H " * 1000, "too long"),
    ],
)
def test_unreadable_text_names_the_cause(text, cause):
    with pytest.raises(UnreadableCardsError, match=cause):
        parse_cards(text)


def test_a_repeated_card_is_illegal_not_unreadable():
    with pytest.raises(IllegalCardsError, match=r"ten of hearts \(TH\) is there twice"):
        parse_cards("10h 2c T♥")


@given(distinct_cards(6), st.sampled_from(["", " ", ", ", "-", "|"]))
def test_written_cards_read_back(cards, separator):
    assert parse_cards(separator.join(map(str, cards)).lower()) == cards


@given(st.text(st.sampled_from("10259ATJKcdhs♥ ,-x\u200bß\x1f") | st.characters(), max_size=12))
def test_any_text_gives_cards_or_a_clear_error(text):
    try:
        cards = parse_cards(text)
    except (UnreadableCardsError, IllegalCardsError):
        return
    assert parse_cards(format_cards(cards)) == cards
