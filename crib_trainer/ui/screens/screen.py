"""What the window needs of a screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from crib_trainer.ui.widgets.panels import Panel


class Screen(Panel):
    # Listed in the sidebar, under the screen's own entry.
    modes: QWidget | None = None

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout, gap=0.6)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def press(self, key: str) -> bool:
        """Take a key that belongs to no control, and say whether it was used."""
        return False
