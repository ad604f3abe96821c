"""Histories of any length, from a simulated player who slowly improves."""

from datetime import timedelta

from crib_trainer.drills.count.counting import Counting
from crib_trainer.drills.count.deal import DealKind
from crib_trainer.drills.count.dealing import deal_hand
from crib_trainer.drills.skills import Skill
from crib_trainer.history import derived, profiles, queue, records
from crib_trainer.history.export import attempts
from crib_trainer.history.store import History
from tests.players import NOON, count


def history_in(folder, when=NOON, **options):
    return History(folder, lambda: when, **options)


def stored(history, name=None):
    return history.read(history.profile(name), lambda *whose: list(attempts(*whose)))


def fill(history, name, answers, days, rng):
    """Evenly over the days that end now. A fifth are reviews, when any is due."""

    def write(db):
        owner = profiles.ensure(db, profiles.named(db, name))
        for number in range(answers):
            done = (number + 1) / answers
            when = history.file.now() - timedelta(
                days=int(days * (1 - done)), seconds=answers - number
            )
            due = rng.random() < 0.2 and queue.due(db, owner, when.toordinal())
            if due:
                question = queue.mistake(db, due[0]).question(rng)
            else:
                question = Counting(deal_hand(DealKind.REALISTIC, rng))
            rates = {Skill.THREE_CARD_FIFTEEN: 0.4, Skill.NOBS: 0.2, None: 0.06 - 0.05 * done}
            state = count(question, rng, lambda skill, rates=rates: rates.get(skill, rates[None]))
            attempt = state.attempt(when, round(rng.uniform(0.6, 1.4) * (24 - 11 * done), 3))
            derived.update(
                db, records.insert(db, rng.getrandbits(56), owner, attempt), owner, attempt
            )

    history.write(write)
