"""Averages with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, variance

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def percentage(shares: Sequence[float]) -> Estimate:
    """The mean of independent results from 0 to 1, in per cent.

    The interval is that of the results with two losses and two wins added (Agresti and Coull's
    way), so a short run of equal results doesn't look certain.
    """
    padded = [*shares, 0, 0, 1, 1]
    middle, margin = fmean(padded), _Z * math.sqrt(variance(padded) / len(padded))
    return Estimate(
        100 * fmean(shares), 100 * max(middle - margin, 0), 100 * min(middle + margin, 1)
    )


def mean_of_groups(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of all values, where only the groups are independent: the moves of each game.

    There must be at least two groups that are not empty.
    """
    groups = [group for group in groups if group]
    count = sum(map(len, groups))
    mean = sum(map(sum, groups)) / count
    spread = variance(sum(group) - mean * len(group) for group in groups)
    margin = _Z * math.sqrt(spread * len(groups)) / count
    return Estimate(mean, mean - margin, mean + margin)
