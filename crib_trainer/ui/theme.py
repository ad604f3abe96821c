"""Colours and type. Sizes are in ems of the window's font, which grows with the window."""

import math
import sys
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QBrush, QColor, QFont, QPalette
from PySide6.QtWidgets import QWidget

from crib_trainer.drills.feedback import Tone
from crib_trainer.rules import Suit

SMALLEST_WINDOW = QSize(1024, 640)
SMALLEST_TARGET = 40
SMALLEST_EM = 16

ROOM = QColor("#e7dfcf")
PAPER = QColor("#fbf7ee")
PAPER_SHADE = QColor("#efe8d8")
RULE = QColor("#d9cfba")
INK = QColor("#1e2522")
SOFT_INK = QColor("#565c56")
SIDEBAR = QColor("#15231d")
SIDEBAR_CHOSEN = QColor("#22604a")
FELT = QColor("#1f684c")
CRIB_FELT = QColor("#2a527f")
CHALK = QColor("#ffffff")
SOFT_CHALK = QColor("#dbe8e0")
GOLD = QColor("#f5bb3f")
CARD = QColor("#fffefa")
CARD_INK = QColor("#1e2522")
RED_SUIT = QColor("#bd1f2a")
YOU = QColor("#1559b0")
RIVAL = QColor("#a5380b")
CHART_BARS = QColor("#1f684c")
WOOD = QColor("#dfb679")
WOOD_INK = QColor("#38210e")

TONE_ON_PAPER = {
    Tone.PLAIN: SOFT_INK,
    Tone.RIGHT: QColor("#17683c"),
    Tone.WRONG: QColor("#9c3408"),
    Tone.HINT: QColor("#6f5200"),
}
TONE_ON_FELT = {
    Tone.PLAIN: SOFT_CHALK,
    Tone.RIGHT: QColor("#8fe6ae"),
    Tone.WRONG: QColor("#ffa06b"),
    Tone.HINT: QColor("#8fdcff"),
}
WRONG_ROW = QColor("#fbe4d2")

_SERIF = {"win32": "Cambria", "darwin": "Charter"}.get(sys.platform, "serif")


def suit_colour(suit: Suit) -> QColor:
    return RED_SUIT if suit in (Suit.HEARTS, Suit.DIAMONDS) else CARD_INK


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def em_for(window: QSize) -> int:
    """Text grows more slowly than the window, so that a large window also shows more."""
    growth = min(
        window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height()
    )
    return round(SMALLEST_EM * math.pow(max(growth, 1), 0.65))


def em(widget: QWidget) -> int:
    return max(widget.font().pixelSize(), SMALLEST_EM)


def target(widget: QWidget, ems: float = 2.5) -> int:
    """The height of something to click."""
    return max(SMALLEST_TARGET, round(ems * em(widget)))


def font(pixels: float, bold: bool = False, serif: bool = False) -> QFont:
    return _font(max(1, round(pixels)), bold, serif)


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool, serif: bool) -> QFont:
    made = QFont(_SERIF) if serif else QFont()
    made.setPixelSize(pixels)
    made.setBold(bold)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # It fringes coloured text.
    return made


def palette() -> QPalette:
    made = QPalette(*map(QBrush, (INK, PAPER, CHALK, SOFT_INK, RULE, INK, CHALK, PAPER, ROOM)))
    made.setColor(QPalette.ColorRole.Highlight, SIDEBAR_CHOSEN)
    made.setColor(QPalette.ColorRole.HighlightedText, CHALK)
    made.setColor(QPalette.ColorRole.PlaceholderText, SOFT_INK)
    return made
