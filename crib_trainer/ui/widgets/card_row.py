"""Cards side by side, in captioned groups, as large as there is room for."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from crib_trainer.drills.feedback import Tone
from crib_trainer.rules import Card
from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import painting, text_width, write
from crib_trainer.ui.preferences import Restyled
from crib_trainer.ui.widgets.card import KEY_EMS, MARGIN, TALL, CardButton, in_order
from crib_trainer.ui.widgets.deck_warmer import DeckWarmer

_CAPTION_EMS = 1.25
_APART = 0.3


class CardRow(QWidget, Restyled):
    """`held` cards together and then, standing apart, any starter."""

    picks_changed = Signal()

    def __init__(self, held: int = 4, starter: bool = True) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.caption, self.apart_caption = "", "Starter"
        self.buttons = [CardButton(str(place + 1)) for place in range(held + starter)]
        self._held, self._apart = held, _APART * starter
        self._cards: Sequence[Card] = ()
        self._warmer = DeckWarmer(self)
        for button in self.buttons:
            button.setParent(self)
            button.clicked.connect(self.picks_changed)

    def lay_out(self, caption: str, cards: Sequence[Card]) -> None:
        self.set_caption(caption)
        self._cards = cards
        self._arrange()
        self.pick(())
        self.point_at((), Tone.PLAIN)

    def restyle(self) -> None:
        self._arrange()
        self._warmer.warm(self.buttons[0].face_width)

    def _arrange(self) -> None:
        """Picks and marks go with their cards."""
        cards = [*in_order(self._cards[: self._held]), *self._cards[self._held :]]
        states = {b.card: (b.isChecked(), b.pointed, b.dimmed) for b in self.buttons}
        for place, (button, card) in enumerate(zip(self.buttons, cards, strict=False)):
            button.set_card(card, f"{self.apart_caption.lower()}," if place == self._held else "")
            picked, pointed, dimmed = states.get(card, (False, None, False))
            button.setChecked(picked)
            button.point(pointed, dimmed)

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.update()

    @property
    def picked(self) -> list[Card]:
        return [button.card for button in self.buttons if button.card and button.isChecked()]

    def pick(self, cards: Collection[Card]) -> None:
        for button in self.buttons:
            button.setChecked(button.card in cards)

    def point_at(self, cards: Collection[Card], tone: Tone) -> None:
        """Lift these cards and dim the rest. A hint only marks them."""
        for button in self.buttons:
            among = button.card in cards
            button.point(
                tone if among else None, bool(cards) and not among and tone is not Tone.HINT
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        em = theme.em(self)
        fixed = round((_CAPTION_EMS + KEY_EMS) * em)
        across = len(self.buttons) + self._apart
        width = max(1, int(min(self.width() / across, (self.height() - fixed) / TALL)))
        height = round(width * TALL + KEY_EMS * em)
        left = round((self.width() - width * across) / 2)
        top = round((self.height() - height + _CAPTION_EMS * em) / 2)
        for place, button in enumerate(self.buttons):
            apart = round(_APART * width) if place == self._held else 0
            button.setGeometry(left + place * width + apart, top, width, height)
        self._warmer.warm(self.buttons[0].face_width)

    def paintEvent(self, event: QPaintEvent) -> None:
        held = self.buttons[0].geometry().united(self.buttons[self._held - 1].geometry())
        self._paint_caption(self.caption, held)
        for starter in self.buttons[self._held :]:
            self._paint_caption(self.apart_caption, starter.geometry())

    def _paint_caption(self, caption: str, over: QRect) -> None:
        """The caption, with a rule out to either end of its cards."""
        em = theme.em(self)
        height, margin = _CAPTION_EMS * em, MARGIN * self.buttons[0].width()
        band = QRectF(over.left() + margin, over.top() - height, over.width() - 2 * margin, em)
        rule = (band.width() - text_width(caption, 0.95 * em, bold=True)) / 2 - 0.5 * em
        with painting(self) as painter:
            write(
                painter,
                band.adjusted(-em, 0, em, 0),
                caption,
                0.95 * em,
                theme.SOFT_CHALK,
                bold=True,
            )
            for left in (band.left(), band.right() - rule) if rule > 0 else ():
                line = QRectF(left, round(band.center().y()), rule, 1)
                painter.fillRect(line, theme.faded(theme.CHALK, 0.35))
