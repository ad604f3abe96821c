"""The end of a round: how it went, and what to look at again."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent

from crib_trainer.drills.attempt import Attempt
from crib_trainer.drills.round import Round
from crib_trainer.drills.words import counted, plural
from crib_trainer.rules.board import skunk_hole
from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import CENTRE, WRAP, fill_rounded, painting
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.panels import Felt, Group, across, down, side_by_side
from crib_trainer.ui.widgets.rows import Row
from crib_trainer.ui.widgets.tally import Tally
from crib_trainer.ui.widgets.text import Text


class _Figure(Group):
    def __init__(self) -> None:
        self.number = Text(ems=2, colour=theme.GOLD, flags=CENTRE, bold=True)
        self.caption = Text(colour=theme.CHALK, flags=CENTRE)
        super().__init__(down(self.number, self.caption), margin=0.7, gap=0.1)

    def show_figure(self, number: str, caption: str) -> None:
        self.number.setText(number)
        self.caption.setText(caption)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            shade = theme.faded(theme.SIDEBAR, 0.55)
            fill_rounded(painter, QRectF(self.rect()), 0.6 * theme.em(self), shade)


class RoundSummary(Group):
    new_round = Signal()
    look_at = Signal(Attempt)

    def __init__(self, describe: Callable[[Attempt], Row]) -> None:
        self._describe = describe
        self._attempts: tuple[Attempt, ...] = ()
        self.title = Text(ems=2, colour=theme.CHALK, flags=CENTRE, bold=True, serif=True)
        self.comment = Text(ems=1.1, colour=theme.SOFT_CHALK, flags=CENTRE | WRAP)
        self.clean, self.lost, self.pace = _Figure(), _Figure(), _Figure()
        self._open = Button("Look at it", "Enter", self._open_current, Look.ON_FELT)
        again = Button("New round", "Space", lambda: self.new_round.emit(), Look.MAIN)
        figures = across((self.clean, 1), (self.lost, 1), (self.pace, 1))
        felt = Felt(
            down(2, self.title, self.comment, 1, figures, 2, across((self._open, 1), (again, 1)))
        )
        self._nothing = Text("Nothing: all were clean.", colour=theme.SOFT_INK, flags=CENTRE | WRAP)
        self.tally = Tally(self._nothing)
        self.tally.rows.opened.connect(self._open_current)
        self.tally.rows.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        super().__init__(side_by_side(felt, self.tally), gap=0.6)

    def summarise(self, finished: Round, noun: str) -> None:
        self.title.setText("You won the round" if finished.won else "Muggins won this round")
        self.comment.setText(_comment(finished, noun))
        count = len(finished.attempts)
        self.clean.show_figure(f"{finished.clean} of {count}", f"{plural(noun, count)} clean")
        lost = finished.points_lost
        self.lost.show_figure(str(lost), f"{plural('point', lost)} lost")
        self.pace.show_figure(f"{finished.pace:.{int(finished.pace < 10)}f}", f"seconds a {noun}")
        self._attempts = finished.to_look_at
        self._open.setVisible(bool(self._attempts))
        self.tally.footer.setText("Click one, or use ↑ ↓ and Enter." if self._attempts else "")
        if self._attempts:
            self.tally.show_rows("To look at again", [*map(self._describe, self._attempts)])
            self.tally.rows.point(0)
        else:
            self.tally.show_page("To look at again", self._nothing)

    def _open_current(self) -> None:
        self.look_at.emit(self._attempts[self.tally.rows.currentIndex().row()])


def _comment(finished: Round, noun: str) -> str:
    if not finished.won:
        return f"You reached {finished.you.front}. Look again at what got away."
    if not finished.points_lost:
        return "Muggins never left the start."
    if finished.muggins.front <= skunk_hole():
        return f"Muggins is skunked, with only {counted(finished.muggins.front, 'point')}."
    return "A close finish."
