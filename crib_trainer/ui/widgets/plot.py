"""A still pyqtgraph plot. Importing it is slow, so only `chart` does, when there is data."""

from collections.abc import Sequence
from math import ceil

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from crib_trainer.ui import theme

_STEPS = (0.25, 0.5, 1, 2, 5, 10, 25, 50, 100)


def _round_step(highest: float) -> float:
    """A step that people count in, giving at most four of them."""
    return next(step for step in (*_STEPS, ceil(highest)) if 4 * step >= highest)


class Plot:
    def __init__(self) -> None:
        view = pg.PlotWidget(background=theme.PAPER, enableMenu=False)
        view.setAntialiasing(True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.widget: QWidget = view
        self.item = view.getPlotItem()
        self.item.setMouseEnabled(False, False)
        self.item.hideButtons()
        self._axes = [self.item.getAxis("left"), self.item.getAxis("bottom")]
        for axis in self._axes:
            axis.setPen(theme.RULE)
            axis.setTextPen(theme.SOFT_INK)
            axis.setStyle(tickLength=0, tickTextOffset=6, hideOverlappingLabels=False)

    def draw(
        self, labels: Sequence[str], values: Sequence[float], unit: str, colour: QColor, bars: bool
    ) -> None:
        self.item.clear()
        count = len(values)
        step = _round_step(100 if unit == "%" else max(values))
        top = 100 if unit == "%" else step * max(1, ceil(max(values) / step))
        heights = [step * line for line in range(round(top / step) + 1)]
        for height in heights:
            self.item.addItem(
                pg.InfiniteLine(height, angle=0, pen=pg.mkPen(theme.PAPER_SHADE.darker(104)))
            )
        if bars:
            self.item.addItem(
                pg.BarGraphItem(x=range(count), height=values, width=0.7, brush=colour, pen=colour)
            )
        else:
            line = pg.PlotCurveItem(
                list(values), pen=pg.mkPen(colour, width=2.5), antialias=True,
                fillLevel=0, brush=theme.faded(colour, 0.1),
            )  # fmt: skip
            self.item.addItem(line)
            dotted = range(count) if count <= 15 else [count - 1]
            dots = [values[place] for place in dotted]
            self.item.addItem(
                pg.ScatterPlotItem(list(dotted), dots, size=9, brush=colour, pen=theme.PAPER)
            )
        last = max(count - 1, 4 if bars else 0)
        margin = max(0.6 if bars else 0.3, 0.12 * last)
        self.item.setRange(
            xRange=(-margin / 2 - 0.3 * bars, last + margin),
            yRange=(-0.04 * top, 1.1 * top),
            padding=0,
        )
        labelled = sorted({0, (count - 1) // 2, count - 1})
        self._axes[0].setTicks([[(height, f"{height:g}{unit}") for height in heights]])
        self._axes[1].setTicks([[(place, labels[place]) for place in labelled]])

    def set_text_size(self, em: int) -> None:
        for axis in self._axes:
            axis.setTickFont(theme.font(0.8 * em))
        self._axes[0].setWidth(2.8 * em)
        self._axes[1].setHeight(1.5 * em)
