"""What a good player would do, knowing only what that seat can see."""

from crib_trainer.coach.discards import DiscardOption, rank_discards
from crib_trainer.coach.plays import PlayOption, rank_plays

__all__ = ["DiscardOption", "PlayOption", "rank_discards", "rank_plays"]
