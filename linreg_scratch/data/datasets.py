"""The data sets of the lessons. Credits and licences are in bundled/README.md."""

import csv
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from ..errors import LinregError, unknown
from .cells import read_number
from .reading import read_csv
from .sources import Source, in_data_folder, locate
from .table import Table

_GITHUB = "https://raw.githubusercontent.com/"
_CARS = _GITHUB + "NUstat/STAT303-2-class-notes/3a8faeeb10eb00723ac18d316ee88818f6241a93/Datasets/"
_FUEL = _GITHUB + "chandanverma07/DataSets/ae83cd402f3d2aacff3dc85d4340f79278fbfbf3/"
_HOUSES = (
    "https://media.githubusercontent.com/media/DS-100/textbook/"
    "8c08ee36f23400d6fa3e183f0361916fa615207f/content/datasets/"
)
SOURCES = {
    file: Source(file, folder + file, sha256, size)
    for file, folder, size, sha256 in [
        (
            "Car_features_train.csv",
            _CARS,
            299_801,
            "c3369b5be14a4a811fbdfd4348ee417813f7f6dffcb224f3e30d86883f16014f",
        ),
        (
            "Car_prices_train.csv",
            _CARS,
            58_659,
            "8c285d691ca897eaa4e6218351c6701d9b152707e65bf260aac112328c41c1e7",
        ),
        (
            "Car_features_test.csv",
            _CARS,
            161_294,
            "7d13860e9d17f186f58d0e1b2ca0bd36d29f9a2a336ac11c569a0d8fd225f567",
        ),
        (
            "Car_prices_test.csv",
            _CARS,
            31_625,
            "867dbede624bc293339107213359ca6efedead87b637a49f6801e5d95847b3fa",
        ),
        (
            "FuelConsumption.csv",
            _FUEL,
            72_629,
            "79a51cbe05a07c47cac6e0ee3efd16a6bddae8b3f76fcd8b3b7284eed16def7d",
        ),
        (
            "sfhousing.csv",
            _HOUSES,
            47_630_469,
            "d82fb024e47866b0101b3c0907eb00a6e81e37376148d4dade6281e460b8e8c9",
        ),
    ]
}


def _bundled(name: str) -> Table:
    return read_csv(Path(__file__).with_name("bundled") / f"{name}.csv", encoding="utf-8")


def _used_cars(part: str) -> Table:
    """Join features to prices on carID, keeping the order of the features."""
    cars = read_csv(locate(SOURCES[f"Car_features_{part}.csv"]))
    prices = read_csv(locate(SOURCES[f"Car_prices_{part}.csv"]))
    price_of = dict(zip(prices["carID"].tolist(), prices["price"].tolist()))
    return cars.assign(
        price=np.array([price_of.get(car, math.nan) for car in cars["carID"].tolist()])
    )


def _sf_housing() -> Table:
    prepared = in_data_folder("sfhousing_2006_derived.csv")
    houses = (
        read_csv(prepared) if prepared else prepare_sf_housing(locate(SOURCES["sfhousing.csv"]))
    )
    houses = houses.assign(ppsf=houses["price"] / houses["bsqft"])
    logged = [name for name in ("price", "bsqft", "lsqft", "ppsf") if name in houses]
    return houses.assign(**{f"log_{name}": np.log10(houses[name]) for name in logged})


def prepare_sf_housing(path: Path) -> Table:
    """Cut the raw listings down to the complete sales of 2006 in four areas, outliers left out."""
    limits = {"price": 4_000_000, "bsqft": 12_000, "lsqft": 100_000}
    kept: dict[str, list[object]] = {name: [] for name in ("city", "br", *limits)}
    with open(path, newline="", encoding="utf-8", errors="replace") as file:
        for row in csv.DictReader(file):
            if None in row or "2006" not in (row["date"] or ""):  # Too many cells, or another year.
                continue
            city = "Lamorinda" if row["city"] in ("Lafayette", "Moraga", "Orinda") else row["city"]
            sizes = {name: read_number(row[name]) or math.nan for name in limits}
            bedrooms = read_number(row["br"])
            if (
                any(area in city for area in ("Berkeley", "Piedmont", "Richmond", "Lamorinda"))
                and all(0 < sizes[name] < limit for name, limit in limits.items())
                and bedrooms is not None
                and not math.isnan(bedrooms)
            ):
                for name, value in {"city": city, "br": min(bedrooms, 6), **sizes}.items():
                    kept[name].append(value)
    return Table(kept)


DATASETS: dict[str, Callable[[], Table]] = {
    **{name: partial(_bundled, name) for name in ("auto_mpg", "boston", "longley")},
    "used_cars_train": partial(_used_cars, "train"),
    "used_cars_test": partial(_used_cars, "test"),
    "fuel": lambda: read_csv(locate(SOURCES["FuelConsumption.csv"])),
    "sf_housing": _sf_housing,
}


def load_dataset(name: str) -> Table:
    """Load one of DATASETS. The first three come with the package; the rest are downloaded once.

    >>> load_dataset("auto_mpg").shape
    (398, 9)
    """
    if name not in DATASETS:
        raise LinregError(unknown("data set", name, DATASETS))
    return DATASETS[name]()
