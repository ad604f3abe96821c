"""Cards for property tests."""

from hypothesis import strategies as st

from crib_trainer.drills.count.deal import Deal, Seat
from crib_trainer.rules import DECK


def distinct_cards(count):
    """Half come from a few neighbouring ranks, where most of the combinations are."""
    pools = st.sampled_from(
        [DECK, DECK, DECK[:20], DECK[12:32], DECK[32:] + DECK[16:20], DECK[::4]]
    )
    return pools.flatmap(st.permutations).map(lambda cards: tuple(cards[:count]))


deals = st.builds(Deal.of, distinct_cards(5), st.sampled_from([Seat.HAND, Seat.CRIB]))
