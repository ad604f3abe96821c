"""How a player likes things to look and move."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

Choice = TypeVar("Choice", bound=StrEnum)


def stored_choice(settings: Mapping[str, str], name: str, usual: Choice) -> Choice:
    return next((choice for choice in type(usual) if choice == settings.get(name)), usual)


class TextSize(StrEnum):
    NORMAL = "100%"
    LARGE = "125%"
    LARGER = "150%"
    LARGER_STILL = "175%"
    DOUBLE = "200%"


class Scheme(StrEnum):
    LIGHT = "light"
    DARK = "dark"
    HIGH_CONTRAST = "high contrast"


class DeckColours(StrEnum):
    TWO = "two colours"
    FOUR = "four colours"


class Order(StrEnum):
    AS_DEALT = "as dealt"
    SORTED = "sorted"


class Motion(StrEnum):
    NORMAL = "normal"
    SLOW = "slow"
    FAST = "fast"
    NONE = "none"


class Preferences(NamedTuple):
    """Each is stored among the player's settings, under its field's name."""

    text_size: TextSize = TextSize.NORMAL
    scheme: Scheme = Scheme.LIGHT
    deck: DeckColours = DeckColours.TWO
    order: Order = Order.AS_DEALT
    motion: Motion = Motion.NORMAL

    @classmethod
    def among(cls, settings: Mapping[str, str]) -> "Preferences":
        chosen: dict[str, Any] = {
            name: stored_choice(settings, name, usual)
            for name, usual in cls._field_defaults.items()
        }
        return cls(**chosen)

    @property
    def text_scale(self) -> float:
        return int(self.text_size.rstrip("%")) / 100

    @property
    def slowness(self) -> float:
        return {Motion.NORMAL: 1, Motion.SLOW: 2, Motion.FAST: 0.45, Motion.NONE: 0}[self.motion]


class Restyled:
    """A widget that holds something made from the preferences, and must make it again."""

    def restyle(self) -> None:
        raise NotImplementedError
