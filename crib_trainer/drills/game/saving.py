"""A game as JSON text: its terms, its deals and its moves."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from crib_trainer.coach.opponent import Strength
from crib_trainer.drills.attempt import Answer
from crib_trainer.drills.choose.discarding import Discarding
from crib_trainer.drills.count.counting import Counting, Level
from crib_trainer.drills.game.deal import SHOWS, GameDeal
from crib_trainer.drills.game.game import Game, Muggins, Terms
from crib_trainer.drills.game.their_show import TheirShow
from crib_trainer.drills.peg.transcript import after_moves, moves_of
from crib_trainer.rules import Side, format_cards, parse_cards


def game_text(game: Game) -> str:
    return json.dumps(
        {
            "key": game.key,
            "terms": game.terms._asdict(),
            "first_seat": game.first_seat.name.lower(),
            "cuts": [*map(format_cards, game.cuts)],
            "deals": [*map(_deal_fields, game.deals)],
            "result_shown": game.result_shown,
        },
        separators=(",", ":"),
    )


def resumed(text: str) -> Game:
    saved = json.loads(text)
    given, first = saved["terms"], Side[saved["first_seat"].upper()]
    terms = Terms(given["game_hole"], Strength(given["strength"]), Muggins(given["muggins"]))
    cuts = tuple((mine, theirs) for mine, theirs in map(parse_cards, saved["cuts"]))
    deals = [_deal(fields, Side((first + n) % 2), terms) for n, fields in enumerate(saved["deals"])]
    return Game(terms, first, cuts, tuple(deals), saved["result_shown"], saved["key"])


@lru_cache(maxsize=32)
def _deal_fields(deal: GameDeal) -> dict[str, Any]:
    mine = deal.discarding
    return {
        "cards": format_cards((*mine.six, *deal.their_six, deal.starter)),
        "discards": [format_cards(mine.chosen), format_cards(deal.their_discard)],
        "hinted": mine.hinted,
        "graded": deal.graded,
        "play": deal.play and moves_of(deal.play),
        "ended_game": bool(deal.play and deal.play.ended_game),
        "shows": [
            [show.level, show.answers(), len(show.hinted), show.finished]
            if isinstance(show, Counting)
            else [show.slip, show.finished, show.my_total]
            for show in deal.shows
        ],
    }


def _deal(fields: dict[str, Any], me: Side, terms: Terms) -> GameDeal:
    cards, (mine, theirs) = parse_cards(fields["cards"]), map(parse_cards, fields["discards"])
    discarding = Discarding(
        me=me, six=cards[:6], starter=cards[12], deal_kind=terms.deal_kind, chosen=mine,
        hinted=fields["hinted"],
    )  # fmt: skip
    deal = GameDeal(discarding, cards[6:12], theirs, cards[12], fields["graded"])
    if fields["play"] is None:
        return deal
    play = after_moves(deal.opening, fields["play"], terms.careless)
    shows: list[Counting | TheirShow] = []
    for seat, given in zip(SHOWS, fields["shows"], strict=False):
        if deal.is_mine(seat):
            level, answers, hints, finished = given
            asked = Counting(deal.to_show(seat), Level(level))
            shows.append(asked.with_answers([Answer(*a) for a in answers], hints, finished))
        else:
            shows.append(TheirShow(deal.to_show(seat), *given))
    return replace(deal, play=replace(play, ended_game=fields["ended_game"]), shows=tuple(shows))
