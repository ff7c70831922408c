"""Builds or reuses a peer's index, and replays the traces through it."""

import shutil
import statistics
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from ..dataset import Dataset
from ..result import Latency, Result

PAGE = 20


@dataclass(frozen=True)
class Index:
    search: Callable[[str], list[str]]
    """The titles of the best records for the text in the field."""
    overhead: float = 0
    """Milliseconds of each call that are not the engine's, and are taken off."""


@dataclass(frozen=True)
class Peer:
    label: str
    folder_suffix: str
    open_index: Callable[[Path, Dataset | None], AbstractContextManager[Index]]
    """Opens the index in a folder, first filling it if a dataset is given."""

    def run(self, dataset: Dataset) -> Result:
        home = dataset.path(self.folder_suffix)
        build_time = home / "build-seconds"  # written last, so it also marks a whole index
        is_built = build_time.exists()
        if not is_built:
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
        start = time.perf_counter()
        with self.open_index(home, None if is_built else dataset) as index:
            if not is_built:
                build_time.write_text(f"{time.perf_counter() - start:.1f}")
            latency, found = replay(index, dataset)
        size = sum(file.stat().st_blocks * 512 for file in home.rglob("*") if file.is_file())
        return Result(self.label, latency, found, float(build_time.read_text()), size / 1e6)


def replay(index: Index, dataset: Dataset) -> tuple[Latency, dict[str, float]]:
    traces = dataset.traces()
    targets = {trace["target"] for trace in traces}
    titles = {r["id"]: r["title"].casefold() for r in dataset.records() if r["id"] in targets}
    for trace in traces:  # the warm-up pass
        for text in trace["keys"]:
            index.search(text)

    times: list[float] = []
    found: dict[str, list[bool]] = {"title": [], "typo": []}
    for trace in traces:
        for text in trace["keys"]:
            start = time.perf_counter()
            hits = index.search(text)
            times.append(max(0, (time.perf_counter() - start) * 1000 - index.overhead))
        if trace["style"] in found:
            found[trace["style"]].append(titles[trace["target"]] in map(str.casefold, hits[:10]))
    return Latency.of(times), {style: statistics.fmean(marks) for style, marks in found.items()}
