"""Count: rounds of hands against muggins."""

from dataclasses import replace

from PySide6.QtWidgets import QStackedLayout

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.count.counting import Counting, Level
from crib_trainer.drills.count.deal import DEAL_NAMES, Deal, DealKind
from crib_trainer.drills.count.dealing import deal_hand
from crib_trainer.drills.count.targeting import theme_for
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.round import Round
from crib_trainer.drills.skills import Skill
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.tables.count_rows import attempt_row
from crib_trainer.ui.tables.count_table import CountTable
from crib_trainer.ui.widgets.chooser import Chooser
from crib_trainer.ui.widgets.nav import Modes
from crib_trainer.ui.widgets.panels import down
from crib_trainer.ui.widgets.pegboard import Pegboard
from crib_trainer.ui.widgets.round_summary import RoundSummary

LEVELS = {
    Level.GUIDED: ("Guided", "U"),
    Level.CLAIM: ("Claim each", "C"),
    Level.TOTAL: ("Total only", "O"),
}
_NEW_FOR = 5  # Hands.


class CountScreen(Screen):
    def __init__(self, services: Services, first: Deal | None) -> None:
        self._services = services
        self.round = services.recorder.rounds.get(Drill.COUNT, Round())
        self.level = services.recorder.setting("count-level", Level.CLAIM)
        kind = services.recorder.setting("count-deal", DealKind.REALISTIC)
        self.modes = self._levels = Modes(LEVELS, self.set_level)
        self._levels.set_chosen(self.level)
        self.deals = Chooser("D", DEAL_NAMES, kind, self.set_deal_kind)
        self.board = Pegboard(self.round.you, self.round.muggins)
        self.table = CountTable(services)
        self.table.header.addWidget(self.deals)
        self.table.answered.connect(self._peg)
        self.table.moved_on.connect(self._move_on)
        self.table.guide_wanted.connect(lambda: self.set_level(Level.GUIDED))
        self.summary = RoundSummary(attempt_row)
        self.summary.new_round.connect(self._new_round)
        self.summary.look_at.connect(self._look_at)
        self._pages = QStackedLayout()
        self._pages.addWidget(self.table)
        self._pages.addWidget(self.summary)
        super().__init__(down((self.board, 23), (self._pages, 77)))
        self._deal(first)

    def press(self, key: str) -> bool:
        if self.summary.isVisible():
            return self.summary.tally.rows.move_by_key(key)
        return self.table.press(key)

    def practise(self, drill: Drill, skill: Skill | None) -> None:
        """Weak spots are found by claiming, so that is the level."""
        self.set_level(Level.CLAIM)
        self.set_deal_kind(theme_for(skill) if skill else DealKind.WEAK_SPOTS)
        if self.round.over:
            self._new_round()
        elif self.table.state.finished:
            self._deal()

    def set_level(self, level: Level) -> None:
        self.level = level
        self._levels.set_chosen(level)
        self._services.recorder.remember("count-level", level)
        self._invite_to_guided()
        state = self.table.state
        if state.finished or level is state.level:
            return
        if state.level is Level.GUIDED and not state.begun and not state.second_try:
            self._deal()  # Guided has told how much there is to find in these cards.
        elif level is Level.GUIDED or not state.begun:
            self.table.carry_on(replace(state, level=level))
        else:
            self._say_from_next_hand(LEVELS[level][0])

    def set_deal_kind(self, kind: DealKind) -> None:
        self.deals.set_chosen(kind)
        self._services.recorder.remember("count-deal", kind)
        if not self.table.state.begun and not self.round.over:
            self._deal()
        elif not self.table.state.finished:
            self._say_from_next_hand(DEAL_NAMES[kind])

    def _say_from_next_hand(self, choice: str) -> None:
        said = Feedback(Tone.PLAIN, f"{choice}: from the next hand.", "Finish this one first.")
        self.table.message.say(said)

    def _deal(self, deal: Deal | None = None) -> None:
        deal = deal or deal_hand(
            self.deals.chosen, self._services.rng, self._services.recorder.overview.diagnosis
        )
        self.deals.set_label(DEAL_NAMES.get(deal.kind, "Your own hand"))
        self._pages.setCurrentWidget(self.table)
        self.table.present(Counting(deal, self.level))
        self._invite_to_guided()
        self._show_round(len(self.round.attempts) + 1)

    def _invite_to_guided(self) -> None:
        self.table.what_scores.invitation.setVisible(
            self.level is not Level.GUIDED and self._services.recorder.overview.answers < _NEW_FOR
        )

    def _peg(self, attempt: Attempt) -> None:
        if not attempt.second_try:
            self.round = self.round.after(attempt)
            self.board.set_pegs(self.round.you, self.round.muggins)
            self._show_round(len(self.round.attempts))

    def _show_round(self, hand: int) -> None:
        standing = "The round is over" if self.round.over else f"Hand {hand} of this round"
        clean = f" · {self.round.clean} clean" if self.round.attempts else ""
        self.table.tally.footer.setText(standing + clean)
        self.table.next.set_label("Summary" if self.round.over else "Next hand")

    def _move_on(self) -> None:
        if not self.round.over:
            self._deal()
            return
        self.setFocus()
        self._pages.setCurrentWidget(self.summary)
        self.summary.summarise(self.round, "hand")

    def _look_at(self, attempt: Attempt) -> None:
        self.setFocus()
        self._pages.setCurrentWidget(self.table)
        self.table.present(Counting.replay(attempt))

    def _new_round(self) -> None:
        self.setFocus()
        self.round = Round()
        self.board.set_pegs(self.round.you, self.round.muggins)
        self._deal()
