"""Where the holes are: three streets of forty in fives, joined by two turns."""

from math import cos, floor, pi, sin

from PySide6.QtCore import QPointF, QRectF

from crib_trainer.rules.board import GAME_HOLE

STREET = 40
LANES = (0, 1)
# Each lane has two start holes: 0, and this one behind it.
BACK_START = -1
_GROUP_GAP = 0.65
_SPAN = STREET - 1 + (STREET // 5 - 1) * _GROUP_GAP


class Track:
    def __init__(self, area: QRectF) -> None:
        self.street_gap = area.height() * 0.318
        self.lane_gap = area.height() * 0.108
        self._top = area.top() + area.height() * 0.135
        turn = (self.street_gap + 2 * self.lane_gap) / 2
        self.pitch = min(
            (area.width() - 2 * turn) / (_SPAN + 1.4), (area.width() - turn) / (_SPAN + 4.4)
        )
        self._left = area.right() - turn - (_SPAN + 0.7) * self.pitch

    def point(self, lane: float, position: float) -> QPointF:
        """A hole's centre or, for a position between holes, a point on the way."""
        hole = floor(position)
        part = position - hole
        if not part:
            return self._hole(lane, hole)
        start, end = self._hole(lane, hole), self._hole(lane, hole + 1)
        if hole not in (STREET, 2 * STREET):
            return start + (end - start) * part
        outward = 1 if hole == STREET else -1
        radius, angle = (end.y() - start.y()) / 2, pi * part
        run_up = 0.7 * self.pitch * min(1, 12 * part, 12 * (1 - part))
        return start + QPointF(outward * (radius * sin(angle) + run_up), radius * (1 - cos(angle)))

    def beneath(self, hole: int) -> QPointF:
        """Where that hole's number goes."""
        return self._hole(0.5, hole) + QPointF(0, self.street_gap / 2)

    def _hole(self, lane: float, hole: int) -> QPointF:
        if hole == GAME_HOLE:
            return self._hole(0.5, GAME_HOLE - 1) + QPointF(1.9 * self.pitch, 0)
        if hole <= 0:
            return self._hole(lane, 1) + QPointF((hole - 1.9) * self.pitch, 0)
        street, place = divmod(hole - 1, STREET)
        along, side = place + place // 5 * _GROUP_GAP, lane - 0.5
        if street == 1:
            along, side = _SPAN - along, -side
        return QPointF(
            self._left + along * self.pitch,
            self._top + street * self.street_gap + side * self.lane_gap,
        )
