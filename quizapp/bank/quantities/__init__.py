"""The quantities that estimation asks for. Each file here is a subject."""

import tomllib
from functools import cache
from pathlib import Path

from quizapp.core.estimation.quantity import Quantity

SOURCES = {
    "factbook": "CIA World Factbook",
    "airports": "airportsdata",
    "densities": "CRC Handbook of Chemistry and Physics",
    "iau": "International Astronomical Union",
    "codata": "CODATA",
}


@cache
def load_quantities() -> dict[str, Quantity]:
    return {
        name: Quantity(name, path.stem, **fields)
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for name, fields in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }
