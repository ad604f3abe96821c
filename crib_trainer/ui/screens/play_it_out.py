"""Play it out: whole plays against the computer, as pone and dealer in turn."""

from functools import partial

from crib_trainer.coach.opponent import Strength
from crib_trainer.drills.attempt import Pegged
from crib_trainer.drills.peg.computer import Computer
from crib_trainer.drills.peg.play_out import PlayOut
from crib_trainer.drills.realistic import deal_to_both
from crib_trainer.rules import Side
from crib_trainer.rules.board import GAME_HOLE, Pegs
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.tables.play_table import PlayTable
from crib_trainer.ui.widgets.chooser import Chooser
from crib_trainer.ui.widgets.panels import down
from crib_trainer.ui.widgets.pegboard import BoardAbove, Pegboard
from crib_trainer.ui.widgets.toggle import Toggle

_STRENGTHS = {strength: strength.title() for strength in Strength}


class PlayItOut(Screen):
    def __init__(self, services: Services) -> None:
        self._rng = services.rng
        self._deals = 0
        self._pegged = Pegged(0, 0)  # As much of this deal as is on the board.
        self.board = Pegboard(Pegs(), Pegs(), "Computer")
        self.table = PlayTable(services, self._computer)
        self.strength = Chooser(
            "D",
            _STRENGTHS,
            services.recorder.setting("play-strength", Strength.EASY),
            partial(services.recorder.remember, "play-strength"),
        )
        self.table.header.addWidget(self.strength)
        self.careless = Toggle(
            "Let it under-call", "K", services.recorder, "play-under-calls", lambda: None
        )
        self.table.tally.add_option(self.careless)
        self.table.changed.connect(self._peg)
        self.table.moved_on.connect(self._deal)
        super().__init__(down(BoardAbove(self.board, self.table)))
        self._deal()

    def press(self, key: str) -> bool:
        return self.table.press(key)

    def _deal(self) -> None:
        if self._winner:
            self.board.set_pegs(Pegs(), Pegs())
        self._pegged = Pegged(0, 0)
        self._deals += 1
        self.table.present(
            PlayOut.start(deal_to_both(self._rng), Side.PONE if self._deals % 2 else Side.DEALER)
        )

    def _computer(self) -> Computer:
        return Computer(self.strength.chosen, self.careless.isChecked())

    @property
    def _winner(self) -> str | None:
        lanes = zip(self.board.names, self.board.pegs, strict=True)
        return next((name for name, pegs in lanes if pegs.front == GAME_HOLE), None)

    def _peg(self) -> None:
        now = self.table.state.pegged
        if now != self._pegged and not self._winner:
            you, computer = self.board.pegs
            self.board.set_pegs(
                you.advance(now.you - self._pegged.you),
                computer.advance(now.muggins - self._pegged.muggins),
            )
        self._pegged = now
        winner = self._winner
        self.table.tally.footer.setText(
            f"{winner} reached {GAME_HOLE} first" if winner else f"Deal {self._deals}"
        )
