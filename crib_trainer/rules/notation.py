"""Cards as text: the one notation for people, tests and storage."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from crib_trainer.rules.cards import ACE, RANK_LETTERS, RANK_NAMES, Card, Suit, require_distinct

LONGEST_TEXT = 1000

_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"1": ACE, "10": 10}
_SUITS = {
    sign: suit
    for suit, signs in zip(Suit, ("C♣♧", "D♦♢", "H♥♡", "S♠♤"), strict=True)
    for sign in signs
}
_RANK = "10|[1-9ATJQK]"
_CARD = re.compile(rf" *({_RANK}) *([{''.join(_SUITS)}])", re.IGNORECASE | re.ASCII)
_BARE_RANKS = re.compile(rf"({_RANK})(?:{_RANK})*", re.IGNORECASE | re.ASCII)
_LOOSE_CARD = re.compile(rf" *({_RANK}|X)(?: *([{''.join(_SUITS)}]))?", re.IGNORECASE | re.ASCII)
_DOUBTFUL = {
    r"(?<!\S)(1[1-9]|31)(?![\dATJQKX])|101[1-3]": (
        "could be a number or two cards. Write A, J, Q and K as letters."
    ),
    r"\b(two|three|four|five) +\w\w?s\b|jacks|\ban? +(ace|jack|queen|king)": (
        "could be a number of cards. Write out each card, as in 555J."
    ),
    r"^ *[(\[]?\w\w?\S? *[|:/)\]](?=[^|:/)\]]{4,}$)": "could be the starter, which goes last.",
}
_LETTERS = {RANK_NAMES[r]: RANK_LETTERS[r] for r in RANK_NAMES} | {s.plural: s.value for s in Suit}
_NAME = re.compile(rf"\b(?:of +)?({'|'.join(_LETTERS)})\b", re.IGNORECASE | re.ASCII)
_SPOKEN = re.compile(
    r"\b(go|and|with)\b|^ *(hand|crib)\b|\b(cut|starter)\b(?=\W*\w+ ?\S?\W*$)|[|+/.:()\[\]]",
    re.IGNORECASE,
)
_NOT_A_RANK = re.compile(r"1[1-9](?!\d)")
_SEPARATOR = re.compile(r"[\s,;|\-\u2010-\u2015\u2212]")
# Variation selectors, and the zero-width and direction marks that come with pasted text.
_INVISIBLE = re.compile(r"[\ufe00-\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class UnreadableCardsError(ValueError):
    """The text is not a list of cards."""


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type and paste them. Every card needs its suit.

    >>> format_cards(parse_cards("6c, 7 ♣ 7♢8h | 10s"))
    '6C 7C 7D 8H TS'
    """
    text = _tidied(text)
    cards = []
    position = 0
    while position < len(text):
        match = _CARD.match(text, position)
        if not match:
            raise UnreadableCardsError(_fault(text, position))
        cards.append(Card(_RANKS[match[1].upper()], _SUITS[match[2].upper()]))
        position = match.end()
    require_distinct(cards)
    return tuple(cards)


class Typed(NamedTuple):
    """No rank means any ten-card."""

    rank: int | None
    suit: Suit | None


def parse_loosely(text: str) -> tuple[Typed, ...]:
    """As `parse_cards`, but suits are optional, names will do, and X is any ten-card.

    >>> [card.rank for card in parse_loosely("A-10 x 55h")]
    [1, 10, None, 5, 5]
    """
    text = _tidied(text, keep="|").replace("⨉", "X").replace("×", "X")
    for pattern, advice in _DOUBTFUL.items():
        if doubtful := re.search(pattern, text, re.IGNORECASE):
            raise UnreadableCardsError(f"“{doubtful[0].strip()}” {advice}")
    text = _NAME.sub(lambda name: _LETTERS[name[1].lower()], _SPOKEN.sub(" ", text)).rstrip()
    typed, position = [], 0
    while position < len(text):
        match = _LOOSE_CARD.match(text, position)
        if not match:
            raise UnreadableCardsError(f"“{_word_at(text, position)}” is not a card. Try 555J 5H.")
        typed.append(Typed(_RANKS.get(match[1].upper()), _SUITS.get((match[2] or "").upper())))
        position = match.end()
    return tuple(typed)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _tidied(text: str, keep: str = "") -> str:
    if len(text) > LONGEST_TEXT:
        raise UnreadableCardsError(
            f"That is too long to be cards: the limit is {LONGEST_TEXT:,} characters."
        )
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return _SEPARATOR.sub(lambda gap: keep if gap[0] == keep else " ", text).rstrip()


def _word_at(text: str, position: int) -> str:
    unread = text[position:].split()[0]
    word = unread if text[position] == " " else text[:position].rpartition(" ")[2] + unread
    return word if len(word) <= 20 else word[:20] + "…"


def _fault(text: str, position: int) -> str:
    """Why no card starts at `position`."""
    unread, word = text[position:].split()[0], _word_at(text, position)
    is_prose = word.isalpha() and word != unread
    ranks = _BARE_RANKS.match(unread)
    if is_prose or _NOT_A_RANK.match(unread):
        ranks = None
    if ranks and (ranks.end() == len(unread) or _CARD.match(unread, ranks.end(1))):
        rank = ranks[1].upper()
        return f"The {rank} has no suit. Add C, D, H or S, as in {rank}H."
    return f"“{word}” is not a card. Write a rank and then a suit, as in 5H, 10S or QD."
