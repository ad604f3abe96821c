"""A position in the play, as the text of an attempt."""

from crib_trainer.drills.attempt import Attempt
from crib_trainer.rules import Play, format_cards, parse_cards


def hands_text(play: Play) -> str:
    """Pone's four cards, then the dealer's."""
    return " | ".join(map(format_cards, play.dealt))


def recorded_play(attempt: Attempt) -> Play:
    pone, dealer = map(parse_cards, attempt.context.split("|")[:2])
    return Play.start(pone, dealer).lay_all(parse_cards(attempt.cards))
