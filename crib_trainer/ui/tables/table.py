"""What all tables share: felt and paper, a clock, and saving before the result is shown."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from crib_trainer.drills.attempt import Attempt
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.ui import theme
from crib_trainer.ui.services import Services
from crib_trainer.ui.stopwatch import Stopwatch
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.message import Message
from crib_trainer.ui.widgets.panels import Felt, Group, Panel, across, down, fill, side_by_side
from crib_trainer.ui.widgets.scrolling import bring_into_view
from crib_trainer.ui.widgets.tally import Tally
from crib_trainer.ui.widgets.text import heading

_SLOW_DISK_MS = 300
_ANY_HEIGHT = 2**24 - 1


class Table(Group):
    answered = Signal(Attempt)
    moved_on = Signal()
    changed = Signal()  # A step was taken that ends no question.
    # The message and buttons keep one height, so that the cards above never move.
    foot_ems = 11.8
    least_card_ems = 6.6

    def __init__(self, services: Services, tally: Tally) -> None:
        self.services = services
        # A game replaces this, to save itself along with the answer.
        self.keep: Callable[[list[Attempt], Callable[[], object]], object] = services.recorder.save
        self.tally = tally
        self.title = heading(colour=theme.CHALK, ems=1.45)
        self.header = across((self.title, 1))
        self.message = Message()
        self._column = down(self.header)
        self.felt = Felt(self._column)
        super().__init__(side_by_side(self.felt, tally), gap=0.6)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.next = Button("Next hand", "Space", self.moved_on.emit, Look.MAIN)
        self.stopwatch = Stopwatch(self)
        self._follow = QTimer(self)  # It waits for the layout to settle.
        self._follow.setSingleShot(True)
        self.message.said.connect(self._follow_the_play)
        self._slow_disk = QTimer(self)
        self._slow_disk.setSingleShot(True)
        self._slow_disk.timeout.connect(lambda: self.message.say(Feedback(Tone.PLAIN, "Saving…")))

    def press(self, key: str) -> bool:
        """Take a key that belongs to no control, and say whether it was used."""
        return self.tally.rows.move_by_key(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """When the panels stack, the cards give up room so as to be seen along with the buttons."""
        em = theme.em(self)
        if self.width() >= theme.SIDE_BY_SIDE_EMS * em:
            self.felt.setMaximumHeight(_ANY_HEIGHT)
            return
        cards = min(max(self.window().height() / em - 3.2 - self.foot_ems, self.least_card_ems), 14)
        self.felt.setMaximumHeight(round((5.5 + cards + self.foot_ems) * em))

    def _lay_out(self, cards: QWidget, *controls: QWidget) -> None:
        foot = Panel(down((self.message, 1), *controls), ems_high=self.foot_ems)
        fill(self._column, (cards, 1), foot)
        self._follow.timeout.connect(lambda: bring_into_view(foot, cards, self.message))

    def _follow_the_play(self) -> None:
        if self.isVisible() and not self.tally.underMouse():
            self._follow.start(0)

    def _record(
        self, make: Callable[[datetime, float], Attempt], then: Callable[[], object]
    ) -> None:
        attempt = make(self.services.now(), self.stopwatch.seconds)

        def saved() -> None:
            self._slow_disk.stop()
            then()
            self._follow.start(0)
            self.answered.emit(attempt)

        self.take_focus()
        self._slow_disk.start(_SLOW_DISK_MS)
        self.keep([attempt], saved)
