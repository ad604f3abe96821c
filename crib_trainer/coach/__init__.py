"""What a good player would do, knowing only what that seat can see."""

from crib_trainer.coach.discards import DiscardOption, rank_discards

__all__ = ["DiscardOption", "rank_discards"]
