"""Ready-made terms for a typed basis. Each takes the present terms and the points' range."""

import math
from itertools import count

from playground.models.expressions import SET_ASIDE, read_terms

_HARMONICS = 3


def _harmonic(k: int, period: float = 1.0) -> str:
    angle = f"{2 * k}*pi*x" + f"/{period:g}" * (period != 1)
    return f"sin({angle}); cos({angle})"


def fourier_series(terms: str, low: float, high: float) -> str:
    """Its period is a round number that holds all the points."""
    unit = 10.0 ** math.floor(math.log10(high - low))
    period = math.ceil((high - low) / unit - 1e-9) * unit
    return "; ".join(_harmonic(k, period) for k in range(1, _HARMONICS + 1))


def with_cycle(terms: str, low: float, high: float) -> str:
    """With the lowest harmonic of period 1 that is not there yet."""
    present = {term.tree for term in read_terms(terms).used}
    pairs = map(_harmonic, count(1))
    pair = next(p for p in pairs if present.isdisjoint(term.tree for term in read_terms(p).used))
    used, mark, aside = terms.partition(SET_ASIDE)
    return f"{used.rstrip(';, ')}; {pair} {mark}{aside}".strip("; ")
