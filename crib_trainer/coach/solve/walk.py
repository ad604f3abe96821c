"""One pass over the public tree, compiled by numba: a step of discounted CFR, or a best reply.

Each node carries a vector over what each player may still hold. The chance of the deal is paid card
by card: a rank that is laid multiplies by how many of it were unplayed.
"""

import numpy as np
from numba import njit

from crib_trainer.coach.pegging.model import (
    FIRST,
    GO,
    GO_POINT,
    GO_SLOT,
    HOLDS,
    NEW_COUNT,
    NEXT_TURN,
    OPEN,
    PLAYER,
    RANKS,
    SAYS_GO,
    SLOT,
    VALUE,
    WHOLE,
    Array,
    Piles,
)
from crib_trainer.rules.pegs import LIMIT

_DEPTH, _HANDS = 18, int(FIRST[-1])
# Histories that a player never reaches still get a sound strategy, for when it slips into one.
_OFF_PATH = 1e-4

_ENDGAMES = np.flatnonzero(HOLDS.max(axis=1) <= 1)
_ENDGAME = np.searchsorted(_ENDGAMES, np.arange(len(HOLDS)))


@njit
def endings(piles: Piles) -> Array:
    """Pone's net points once each holds one card or none: [turn, pile, pone's, dealer's]."""
    table = np.zeros((len(_ENDGAMES), len(piles.total), RANKS, RANKS), np.int8)
    for ending, start, pone_card, dealer_card in np.ndindex(table.shape):
        turn, pile, net = int(_ENDGAMES[ending]), start, 0
        while HOLDS[turn, PLAYER[turn]]:
            action = dealer_card if PLAYER[turn] else pone_card
            if piles.event[pile, action] < 0:
                if not pile:
                    break  # Not a rank of this deck.
                action = GO
            event = piles.event[pile, action]
            net += piles.points[pile, action] * (1 - 2 * PLAYER[turn]) + GO_POINT[turn, event]
            pile = 0 if NEW_COUNT[turn, event] else piles.after[pile, action]
            turn = NEXT_TURN[turn, event]
        table[ending, start, pone_card, dealer_card] = net
    return table


@njit(inline="always")
def _in_proportion(source: Array, at: int, size: int, count: int, chances: Array) -> None:
    """Each hand's chances in proportion to its positive entries in `source`, or else even."""
    for hand in range(FIRST[size], FIRST[size + 1]):
        total, legal = 0.0, 0
        for slot in range(size):
            weight = max(source[at + slot], 0) if size > 1 else 0
            chances[hand, slot] = weight * OPEN[count, hand, slot]
            total += chances[hand, slot]
            legal += OPEN[count, hand, slot]
        for slot in range(size):
            if OPEN[count, hand, slot]:
                chances[hand, slot] = chances[hand, slot] / total if total > 0 else 1 / legal
        at += size


@njit(fastmath=True)
def walk(
    piles: Piles,
    ending: Array,
    branches: Array,
    first_child: Array,
    place: Array,
    deck: Array,
    dealt: Array,
    regret: Array,
    average: Array,
    me: int,
    iteration: int,
) -> Array:
    """The value of each of `me`'s starting hands, weighted by the other's odds in `dealt`.

    With an `iteration`, both play by `regret`, and `me` learns. With 0, the other plays by
    `average`, and `me` makes the best reply. `place` is where each node's entries start in those.
    """
    reach = np.zeros((_DEPTH, 2, _HANDS), np.float32)
    value = np.zeros((_DEPTH, _HANDS), np.float32)
    chances = np.zeros((_DEPTH, _HANDS, GO_SLOT), np.float32)
    worth = np.zeros((_DEPTH, _HANDS, GO_SLOT), np.float32)
    nodes, turns, pile_at, net, tried, child = np.zeros((6, _DEPTH), np.int64)
    unplayed = deck.copy()
    weighted = np.zeros(RANKS, np.float32)
    other, sign = 1 - me, 1 - 2 * me
    reach[0, me, FIRST[4] :] = 1
    reach[0, other, FIRST[4] :] = dealt[other]
    keep_gain = iteration**1.5 / (iteration**1.5 + 1)
    keep_average = ((iteration - 1) / max(iteration, 1)) ** 2
    depth, turns[0], tried[0] = 0, np.flatnonzero((HOLDS[:, 0] == 4) & (HOLDS[:, 1] == 4))[0], -1

    while depth >= 0:
        node, turn, pile = nodes[depth], turns[depth], pile_at[depth]
        player, count = PLAYER[turn], piles.total[pile]
        size, mine, theirs = HOLDS[turn, player], HOLDS[turn, me], HOLDS[turn, other]
        action = tried[depth]

        if node < 0:  # Nobody has a choice left.
            last = _ENDGAME[turn]
            for b in range(RANKS if theirs else 1):
                weighted[b] = reach[depth, other, FIRST[theirs] + b]
            for a in range(RANKS if mine else 1):
                total = np.float32(0)
                for b in range(RANKS if theirs else 1):
                    ways = unplayed[b] - (mine and a == b) if theirs else 1
                    points = ending[last, pile, b, a] if me else ending[last, pile, a, b]
                    total += weighted[b] * np.float32(ways * (net[depth] + points))
                value[depth, FIRST[mine] + a] = sign * total * (unplayed[a] if mine else 1)
            depth -= 1
            continue

        if action < 0:  # Arriving.
            _in_proportion(
                regret if iteration else average, place[node], size, count, chances[depth]
            )
            value[depth, FIRST[mine] : FIRST[mine + 1]] = 0
            if player == me:
                worth[depth, FIRST[mine] : FIRST[mine + 1]] = 0
            child[depth] = first_child[node]
        elif action == GO:  # Back from a child.
            for hand in range(FIRST[mine], FIRST[mine + 1]):
                if player != me or OPEN[count, hand, GO_SLOT]:
                    value[depth, hand] += value[depth + 1, hand]
        else:
            unplayed[action] += 1
            if player == me:
                for left in range(FIRST[size - 1], FIRST[size]):
                    gain = unplayed[action] * value[depth + 1, left]
                    worth[depth, WHOLE[left, action], SLOT[left, action]] = gain
            else:
                for hand in range(FIRST[mine], FIRST[mine + 1]):
                    value[depth, hand] += unplayed[action] * value[depth + 1, hand]

        action += 1
        while action < GO and (piles.event[pile, action] < 0 or not unplayed[action]):
            action += 1
        if action < GO or (action == GO and count + VALUE[-1] > LIMIT):  # Down to a child.
            tried[depth], event = action, piles.event[pile, action]
            goes_on = branches[node] >> action & 1
            nodes[depth + 1] = child[depth] if goes_on else -1
            child[depth] += goes_on
            turns[depth + 1], tried[depth + 1] = NEXT_TURN[turn, event], -1
            pile_at[depth + 1] = 0 if NEW_COUNT[turn, event] else piles.after[pile, action]
            pegged = piles.points[pile, action] * (1 - 2 * player) + GO_POINT[turn, event]
            net[depth + 1] = net[depth] + pegged
            waiting = HOLDS[turn, 1 - player]
            for hand in range(FIRST[waiting], FIRST[waiting + 1]):
                reach[depth + 1, 1 - player, hand] = reach[depth, 1 - player, hand]
            if event == SAYS_GO:
                for hand in range(FIRST[size], FIRST[size + 1]):
                    reach[depth + 1, player, hand] = (
                        reach[depth, player, hand] * OPEN[count, hand, GO_SLOT]
                    )
            else:
                unplayed[action] -= 1
                for left in range(FIRST[size - 1], FIRST[size]):
                    whole = WHOLE[left, action]
                    chance = chances[depth, whole, SLOT[left, action]]
                    reach[depth + 1, player, left] = reach[depth, player, whole] * chance
            depth += 1
            continue

        if player == me:  # Leaving.
            for hand in range(FIRST[size], FIRST[size + 1]):
                if OPEN[count, hand, GO_SLOT]:
                    continue
                mixed, best = 0.0, -1e30
                for slot in range(size):
                    if OPEN[count, hand, slot]:
                        mixed += chances[depth, hand, slot] * worth[depth, hand, slot]
                        best = max(best, worth[depth, hand, slot])
                value[depth, hand] = mixed if iteration else best
                for slot in range(size if iteration and size > 1 else 0):
                    if OPEN[count, hand, slot]:
                        at = place[node] + (hand - FIRST[size]) * size + slot
                        gained = regret[at] + worth[depth, hand, slot] - mixed
                        regret[at] = gained * (keep_gain if gained > 0 else 0.5)
                        often = (reach[depth, me, hand] + _OFF_PATH) * chances[depth, hand, slot]
                        average[at] = average[at] * keep_average + often
        depth -= 1
    return value[0, FIRST[4] :]
