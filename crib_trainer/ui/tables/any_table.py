"""The right table for a question from any drill."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout

from crib_trainer.drills.attempt import Attempt
from crib_trainer.drills.choose.best_card import BestCard
from crib_trainer.drills.choose.discarding import Discarding
from crib_trainer.drills.count.counting import Counting
from crib_trainer.drills.game.sheet import Sheet
from crib_trainer.drills.peg.calling import Calling
from crib_trainer.drills.questions import Question
from crib_trainer.ui.services import Services
from crib_trainer.ui.tables.best_card_table import BestCardTable
from crib_trainer.ui.tables.call_table import CallTable
from crib_trainer.ui.tables.count_table import CountTable
from crib_trainer.ui.tables.discard_table import DiscardTable
from crib_trainer.ui.tables.sheet_table import SheetTable
from crib_trainer.ui.tables.table import Table
from crib_trainer.ui.widgets.panels import Panel

_TABLES: dict[type, Any] = {
    Counting: CountTable,
    Calling: CallTable,
    BestCard: BestCardTable,
    Discarding: DiscardTable,
    Sheet: SheetTable,
}


class AnyTable(Panel):
    answered = Signal(Attempt)
    moved_on = Signal()
    table: Table

    def __init__(self, services: Services, next_label: str) -> None:
        self._services, self._next_label = services, next_label
        self._made: dict[type, Any] = {}
        self._stack = QStackedLayout()
        super().__init__(self._stack)

    def present(self, question: Question | Sheet, footer: str) -> None:
        kind = type(question)
        if kind not in self._made:
            made = self._made[kind] = _TABLES[kind](self._services)
            made.next.set_label(self._next_label)
            made.answered.connect(self.answered)
            made.moved_on.connect(self.moved_on)
            self._stack.addWidget(made)
        self.table = self._made[kind]
        self._stack.setCurrentWidget(self.table)
        self.table.tally.footer.setText(footer)
        self._made[kind].present(question)
