"""The rules of two-player, six-card cribbage, as immutable values."""

from crib_trainer.rules.cards import DECK, Card, IllegalCardsError, Suit
from crib_trainer.rules.combinations import Combination, Kind
from crib_trainer.rules.notation import UnreadableCardsError, format_cards, parse_cards
from crib_trainer.rules.play import Play, Side
from crib_trainer.rules.show import Show, score_show
from crib_trainer.rules.spoken import spoken_count

__all__ = [
    "DECK",
    "Card",
    "Combination",
    "IllegalCardsError",
    "Kind",
    "Play",
    "Show",
    "Side",
    "Suit",
    "UnreadableCardsError",
    "format_cards",
    "parse_cards",
    "score_show",
    "spoken_count",
]
