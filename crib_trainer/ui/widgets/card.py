"""One card on the table, with its key beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from crib_trainer.drills.feedback import Tone
from crib_trainer.rules import Card
from crib_trainer.ui import theme
from crib_trainer.ui.art.cards import ASPECT, CORNER, SHADOW, card_face, card_shadow
from crib_trainer.ui.art.marks import TONE_MARKS, draw_key_cap, draw_mark
from crib_trainer.ui.art.painting import fill_rounded, inset, outline, painting
from crib_trainer.ui.preferences import Order
from crib_trainer.ui.widgets.control import Control

# As shares of the card's width.
MARGIN = 0.05
LIFT = 0.12
TALL = (ASPECT + LIFT + MARGIN) / (1 + 2 * MARGIN)
KEY_EMS = 1.55


def in_order(hand: Sequence[Card]) -> Sequence[Card]:
    """As the player likes to hold them."""
    return sorted(hand) if theme.chosen.order is Order.SORTED else hand


def draw_card(
    painter: QPainter,
    card: Card,
    face: QRectF,
    ring: QColor | None = None,
    dimmed: bool = False,
    drawn_at: int = 0,
) -> None:
    """A card with its shadow. One with a `ring` is drawn lifted above `face`.

    `drawn_at` is a greater width whose picture is at hand, and is quicker to shrink.
    """
    width = round(face.width())
    radius = CORNER * width
    ratio, reach = painter.device().devicePixelRatioF(), round(SHADOW * width)
    painter.drawPixmap(face.topLeft() - QPointF(reach, reach), card_shadow(width, ratio))
    if ring:
        face = face.translated(0, -round(LIFT * width))
        fill_rounded(painter, inset(face, -0.045 * width), radius + 0.04 * width, ring)
    picture = card_face(card, drawn_at or width, ratio)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(face, picture, QRectF(picture.rect()))
    if dimmed:
        fill_rounded(painter, face, radius, theme.faded(theme.SIDEBAR, 0.27))


class CardButton(Control):
    """Checked means picked. A card can also be pointed at, by a hint or a row of the breakdown."""

    def __init__(self, key: str) -> None:
        super().__init__(key=key)
        self.setCheckable(True)
        self.card: Card | None = None
        self.pointed: Tone | None = None
        self.dimmed = False

    def set_card(self, card: Card, role: str = "") -> None:
        self.card = card
        self.set_label(f"{role} {card.name}".strip())
        self.update()

    def point(self, tone: Tone | None, dimmed: bool) -> None:
        if (tone, dimmed) != (self.pointed, self.dimmed):
            self.pointed, self.dimmed = tone, dimmed
            self.update()

    @property
    def face_width(self) -> int:
        return int(self.width() / (1 + 2 * MARGIN))

    @property
    def lifted(self) -> bool:
        return self.isChecked() or self.pointed not in (None, Tone.HINT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card is None:
            return
        em = theme.em(self)
        width = self.face_width
        corner = QPointF((self.width() - width) // 2, round((LIFT + MARGIN) * width))
        face = QRectF(corner, QSizeF(width, round(width * ASPECT)))
        ring = theme.TONE_ON_FELT[self.pointed] if self.pointed else None
        with painting(self) as painter:
            if self.pointed is Tone.HINT and ring and not self.isChecked():
                fill_rounded(painter, inset(face, -0.045 * width), 0.12 * width, ring)
            lifted_ring = theme.GOLD if self.isChecked() else ring if self.lifted else None
            draw_card(painter, self.card, face, lifted_ring, self.dimmed)
            below = QPointF(face.center().x(), self.height() - 0.65 * em)
            if self.isEnabled():
                draw_key_cap(painter, self.key, below, em, theme.CHALK)
            if self.pointed is Tone.HINT and ring:
                draw_mark(painter, TONE_MARKS[Tone.HINT], below - QPointF(1.4 * em, 0), em, ring)
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), 0.12 * width, theme.CHALK, 2)
