"""A figure, printed beside its baseline and its target."""

from collections.abc import Mapping, Sequence
from statistics import quantiles

Environment = Mapping[str, str]
APP, BARE = ["-m", "quizapp"], ["-m", "benchmark.bare"]
HOME_DRAWN = "Browse"
_SCALES = {"ms": 1000, "s": 1, "MB": 2**-20}


def report(name: str, figure: float, baseline: float, target: float | None, unit: str = "ms") -> None:
    scale, ratio = _SCALES[unit], figure / baseline
    verdict = "" if target is None else f"{'meets' if ratio <= target else 'MISSES'} {target:g}×"
    print(f"{name:<56}{figure * scale:8.1f} /{baseline * scale:7.1f} {unit:2} {ratio:7.3f}×  {verdict}", flush=True)


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]
