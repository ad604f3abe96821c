"""Small pieces of English that the drills' messages share."""

from collections.abc import Collection, Iterable

from crib_trainer.rules import Card, Combination, spoken_count
from crib_trainer.rules.cards import RANK_NAMES


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a list in a sentence: "6, 7 and 2"."""
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, number)}"


def plural(noun: str, number: int = 2) -> str:
    if number == 1:
        return noun
    return noun + ("es" if noun.endswith(("x", "sh")) else "s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"an {noun}" if noun.startswith(("a", "e", "8")) else f"a {noun}"


def ranks_listed(cards: Iterable[Card]) -> str:
    return listed(card.label for card in sorted(cards))


def ranks_in_a_row(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in sorted(cards))


def rank_plural(rank: int) -> str:
    return plural(RANK_NAMES[rank])


def rank_word(rank: int) -> str:
    """As in "the 7" or "the jack"."""
    return str(rank) if 2 <= rank <= 10 else RANK_NAMES[rank]


def signed(points: float, places: int = 2) -> str:
    return f"{points:+z.{places}f}".replace("-", "−")


def quoted_count(combinations: Collection[Combination]) -> str:
    return f"“{capital(spoken_count(combinations))}.”"
