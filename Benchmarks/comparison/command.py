"""Makes the corpora, replays typing through Inkling and its peers, and prints the table.

Corpora and indexes stay in the data folder and are reused, with the build times measured when
they were made: delete an index to time it again. A peer that is not installed is skipped.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from . import inkling
from .chart import chart
from .corpora import CORPORA, write_corpus
from .dataset import Dataset
from .peers import PEERS
from .result import Result, Unavailable
from .table import table
from .traces import write_traces

ENGINES: dict[str, Callable[[Dataset], Result]] = {
    "inkling": inkling.library,
    "inkling-no-typos": partial(inkling.library, typos=False),
    "inkling-repl": inkling.repl,
    **{name: peer.run for name, peer in PEERS.items()},
    "scan": inkling.scan,
}


def main() -> None:
    options = parser().parse_args()
    try:
        compare(options)
    except (OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"compare: {error}") from None


def compare(options: argparse.Namespace) -> None:
    options.data.mkdir(parents=True, exist_ok=True)
    results: dict[str, list[Result]] = {}
    for name in options.corpora:
        dataset = Dataset(options.data.resolve(), name)
        if not dataset.records_path.exists():
            note(f"{name}: making the corpus")
            write_corpus(dataset)
        write_traces(dataset, options.seed)
        if rows := list(run(options.engines, dataset)):
            results[name] = rows
            print(table(name, rows), flush=True)
    if results:
        path = options.chart or options.data / "latency.svg"
        path.write_text(chart(results), "utf-8")
        note(f"The chart is in {path}")


def run(engines: list[str], dataset: Dataset) -> Iterator[Result]:
    for engine in engines:
        note(f"{dataset.name}: {engine}")
        try:
            yield ENGINES[engine](dataset)
        except Unavailable as remedy:
            note(f"{dataset.name}: skipped {engine}; to include it, {remedy}")


def note(message: str) -> None:
    print(message, file=sys.stderr)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--data",
        type=Path,
        default=inkling.PACKAGE / ".build" / "benchmark-data",
        metavar="FOLDER",
        help="where corpora and indexes are kept (default: .build/benchmark-data)",
    )
    parser.add_argument("--seed", type=int, default=1, help="picks the traces (default: 1)")
    parser.add_argument(
        "--corpora",
        nargs="+",
        choices=CORPORA,
        default=CORPORA,
        metavar="NAME",
        help=f"any of {', '.join(CORPORA)} (default: all)",
    )
    parser.add_argument(
        "--engines",
        nargs="*",
        choices=ENGINES,
        default=list(ENGINES),
        metavar="NAME",
        help=f"any of {', '.join(ENGINES)} (default: all; none only makes the corpora)",
    )
    parser.add_argument(
        "--chart", type=Path, metavar="FILE", help="the SVG to write (default: FOLDER/latency.svg)"
    )
    return parser
