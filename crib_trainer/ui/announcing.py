"""Tell a screen reader what has just appeared."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, words: str) -> None:
    if words and QAccessible.isActive() and source.isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, words))
