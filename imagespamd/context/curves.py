"""One input's share of a generalised additive neural network: a skip connection and a few hidden units."""

import math
from dataclasses import dataclass
from typing import NamedTuple


class Unit(NamedTuple):
    weight: float
    slope: float
    centre: float


@dataclass(frozen=True)
class Curve:
    """Passes through the origin, so an input with nothing to say adds nothing."""

    skip: float = 0.0
    units: tuple[Unit, ...] = ()

    def __call__(self, value: float) -> float:
        return self.skip * value + sum(
            weight * (math.tanh(slope * (value - centre)) + math.tanh(slope * centre))
            for weight, slope, centre in self.units
        )

    def scaled(self, gain: float) -> "Curve":
        return Curve(self.skip * gain, tuple(unit._replace(weight=unit.weight * gain) for unit in self.units))

    @property
    def shape(self) -> str:
        hidden = [f"{len(self.units)} hidden unit{'s' * (len(self.units) > 1)}"] * bool(self.units)
        return " and ".join(["linear"] * bool(self.skip) + hidden) or "left out"
