"""Reminders for the paper. They are the same for every question, so give nothing away."""

from collections.abc import Mapping

from PySide6.QtWidgets import QLayout

from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import RIGHT
from crib_trainer.ui.widgets.panels import Group, across, down
from crib_trainer.ui.widgets.text import Text, paragraph


def price_list(scores: Mapping[str, str]) -> QLayout:
    return down(
        *(
            across((Text(name, colour=theme.SOFT_INK), 1), Text(points, flags=RIGHT, bold=True))
            for name, points in scores.items()
        )
    )


def pointers(notes: Mapping[str, str]) -> Group:
    each = [
        Group(down(Text(name, bold=True), paragraph(note)), gap=0.1) for name, note in notes.items()
    ]
    return Group(down(*each, 1), margin=0.2, gap=0.9)
