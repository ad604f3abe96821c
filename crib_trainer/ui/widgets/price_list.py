"""What each thing scores. It is the same for every question, so it gives nothing away."""

from collections.abc import Mapping

from PySide6.QtWidgets import QLayout

from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import RIGHT
from crib_trainer.ui.widgets.panels import across, down
from crib_trainer.ui.widgets.text import Text


def price_list(scores: Mapping[str, str]) -> QLayout:
    return down(
        *(
            across((Text(name, colour=theme.SOFT_INK), 1), Text(points, flags=RIGHT, bold=True))
            for name, points in scores.items()
        )
    )
