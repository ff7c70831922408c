"""Makes the corpora, replays typing through Inkling and its peers, and prints the tables.

Each keystroke asks for the 20 best records, and for one thing more:

  typing     nothing else
  counts     the exact total, and counts by `kind`
  title      the hits in the order of their titles
  range      only records whose `length` is from 300 to 399
  relevance  any word may match, by BM25

Inkling and Tantivy answer every ask, Meilisearch all but the last, and the others only the first.
The engines take turns of a few traces each, so that the machine's drift falls on all alike.

Corpora and indexes stay in the data folder and are reused, with the build times measured when
they were made: delete an index to time it again. A peer that is not installed is skipped.
"""

import argparse
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path

from .ask import Ask
from .chart import chart
from .corpora import CORPORA, prepared
from .dataset import Dataset
from .inkling import Inkling
from .peers import PEERS
from .replay import Engine, replay
from .result import Result
from .running import note, parser_with_data, run, step
from .table import latency_table, ratio_table
from .traces import write_traces

Starter = Callable[[Dataset], AbstractContextManager[Engine]]


def engines(inkling: Inkling) -> dict[str, Starter]:
    return {
        "inkling": inkling.library,
        "inkling-no-typos": partial(inkling.library, typos=False),
        "inkling-repl": inkling.repl,
        **{name: peer.start for name, peer in PEERS.items()},
    }


def samples(inkling: Inkling) -> dict[str, Callable[[Dataset], Result]]:
    """What is timed by itself, on a sample of the keystrokes."""
    return {"inkling-snippets": inkling.snippets, "scan": inkling.scan}


def main() -> None:
    run(compare, parser())


def compare(options: argparse.Namespace) -> None:
    asks = [ask for ask in Ask if ask in (options.ask or list(Ask))]
    panels: dict[str, list[Result]] = {}
    for name in options.corpora:
        dataset = prepared(options.data, name)
        write_traces(dataset, options.seed)
        results = measure(dataset, options.engines, asks, Inkling(options.bin))
        for ask in asks:
            if rows := [result for result in results if result.ask is ask]:
                detail = "" if ask is Ask.TYPING else f", {ask}"
                panels[name + detail] = rows
                print(latency_table(f"`{name}`{detail}", rows), flush=True)
        if ratios := ratio_table(name, results, baseline=PEERS["tantivy"].label):
            print(ratios, flush=True)
    if panels:
        path = options.chart or options.data / "latency.svg"
        path.write_text(chart(panels), "utf-8")
        note(f"The chart is in {path}")


def measure(dataset: Dataset, names: list[str], asks: list[Ask], inkling: Inkling) -> list[Result]:
    traces = dataset.traces()
    targets = {trace["target"] for trace in traces}
    titles = {each["id"]: each["title"] for each in dataset.records() if each["id"] in targets}
    results: list[Result] = []
    with ExitStack() as stack:
        started: list[Engine] = []
        for name in names:
            if start := engines(inkling).get(name):
                with step(dataset.name, name):
                    started.append(stack.enter_context(start(dataset)))
        for ask in asks:
            note(f"{dataset.name}: {ask}")
            results += replay(started, traces, titles, ask)
    for name, sample in samples(inkling).items():
        if name in names and Ask.TYPING in asks:
            with step(dataset.name, name):
                results.append(sample(dataset))
    return results


def parser() -> argparse.ArgumentParser:
    parser = parser_with_data(__doc__)
    names = [*engines(Inkling()), *samples(Inkling())]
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
        choices=names,
        default=names,
        metavar="NAME",
        help=f"any of {', '.join(names)} (default: all; none only makes the corpora)",
    )
    parser.add_argument(
        "--ask",
        action="extend",
        nargs="+",
        choices=[ask.value for ask in Ask],
        metavar="ASK",
        help=f"any of {', '.join(Ask)} (default: all)",
    )
    parser.add_argument(
        "--bin",
        type=Path,
        metavar="FOLDER",
        help="where inkling and inkling-bench are (default: build them for release)",
    )
    parser.add_argument(
        "--chart", type=Path, metavar="FILE", help="the SVG to write (default: FOLDER/latency.svg)"
    )
    return parser
