"""The report's plots, as SVG that stretches to any width without stretching its text."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

MAX_BINS = 28
MARKS = (
    '<circle r="5"/>',
    '<rect x="-4.5" y="-4.5" width="9" height="9"/>',
    '<path d="M0-6 6 0 0 6-6 0Z"/>',
    '<path d="M0-6 6 5H-6Z"/>',
)
"""A shape for each sample, so that nothing rests on colour alone."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float

    @classmethod
    def over(cls, values: Iterable[float]) -> Scale:
        """Round ends that take in all the values, with a few steps between them."""
        listed = list(values)
        low, high = min(listed), max(listed)
        step = _round_step(((high - low) or 1) / 6)
        start = math.floor(low / step) * step
        return cls(start, max(start + step, math.ceil(high / step) * step), step)

    def ticks(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [round(self.low + n * self.step, 9) for n in range(count + 1)]

    def x(self, value: float) -> str:
        return f"{100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))):.2f}%"


def style(sample: int) -> str:
    return f"s{sample % len(MARKS)}"


def mark(sample: int) -> str:
    shape = MARKS[sample % len(MARKS)]
    return (
        f'<svg class="mark {style(sample)}" viewBox="-7 -7 14 14" aria-hidden="true">{shape}</svg>'
    )


def axis(scale: Scale, word: Callable[[float], str]) -> str:
    labels = "".join(f'<text x="{scale.x(t)}" y="17">{word(t)}</text>' for t in scale.ticks())
    return f'<svg class="strip" aria-hidden="true">{labels}</svg>'


def interval(
    scale: Scale, sample: int, value: float, ends: tuple[float, float] | None, base: float | None
) -> str:
    """One row of a forest plot. With no `base` to stand beside, it is a bar from zero."""
    parts = [_upright(scale.x(tick), "grid") for tick in scale.ticks()]
    if base is None:
        parts.append(_level(scale.x(0), scale.x(value), "bar"))
    else:
        parts.append(_upright(scale.x(base), "base"))
    if ends:
        parts.append(_level(scale.x(ends[0]), scale.x(ends[1]), "span"))
    parts.append(f'<svg x="{scale.x(value)}" y="50%">{MARKS[sample % len(MARKS)]}</svg>')
    return f'<svg class="strip {style(sample)}" aria-hidden="true">{"".join(parts)}</svg>'


def histogram(counts: Sequence[Counter[int]]) -> str:
    """Each sample's share of values in each bin, as outlines laid over one another."""
    values = [value for each in counts for value in each]
    width = max(1, round(_round_step((max(values) - min(values) + 1) / MAX_BINS)))
    first, last = min(values) // width, max(values) // width
    scale = Scale.over([first * width, (last + 1) * width])
    shares = [[0.0] * (last - first + 1) for _ in counts]
    for bins, each in zip(shares, counts, strict=True):
        for value, count in each.items():
            bins[value // width - first] += count / each.total()
    top = max(map(max, shares))
    outlines = []
    for sample, bins in enumerate(shares):
        steps = "".join(f"V{100 - 96 * share / top:.1f}h{width}" for share in bins)
        outlines.append(f'<path class="{style(sample)}" d="M{first * width} 100{steps}V100"/>')
    frame = f"{scale.low} 0 {scale.high - scale.low} 100"
    return (
        f'<svg class="histogram" viewBox="{frame}" preserveAspectRatio="none" aria-hidden="true">'
        f"{''.join(outlines)}</svg>{axis(scale, '{:g}'.format)}"
    )


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough * 0.999)


def _upright(x: str, kind: str) -> str:
    return f'<line class="{kind}" x1="{x}" x2="{x}" y1="0" y2="100%"/>'


def _level(start: str, end: str, kind: str) -> str:
    return f'<line class="{kind}" x1="{start}" x2="{end}" y1="50%" y2="50%"/>'
