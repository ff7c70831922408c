"""Builds or reuses a peer's index, and types into it."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..ask import Ask
from ..dataset import BUILD_TIME, Dataset
from ..replay import Engine, Typed

PAGE = 20

Opened = TypeVar("Opened")
Opener = Callable[[Path, Dataset | None], AbstractContextManager[Opened]]
"""Opens the index in a folder, first filling it if a dataset is given."""


@dataclass(frozen=True)
class Index:
    search: Callable[[str, Ask], list[str]]
    """The titles of the best records for the text in the field."""
    overhead: float = 0
    """Milliseconds of each call that are not the engine's, and are taken off."""
    wake: Callable[[], None] = lambda: None
    """Called before each trace, since the engine may have waited long for its turn."""

    def type_keys(self, keys: list[str], ask: Ask) -> Typed:
        self.wake()
        times: list[float] = []
        titles: list[str] = []
        for text in keys:
            start = time.perf_counter()
            titles = self.search(text, ask)
            times.append(max(0, (time.perf_counter() - start) * 1000 - self.overhead))
        return Typed(times, titles)


@dataclass(frozen=True)
class Peer:
    label: str
    folder_suffix: str
    open_index: Opener[Index]
    asks: tuple[Ask, ...] = (Ask.TYPING,)
    trace_step: int = 1

    @contextmanager
    def start(self, dataset: Dataset) -> Iterator[Engine]:
        home = dataset.path(self.folder_suffix)
        with kept_index(home, dataset, self.open_index) as index:
            seconds = float((home / BUILD_TIME).read_text())
            size = sum(file.stat().st_blocks * 512 for file in home.rglob("*") if file.is_file())
            yield Engine(
                self.label, index.type_keys, self.asks, seconds, size / 1e6, self.trace_step
            )


@contextmanager
def kept_index(home: Path, dataset: Dataset, open_index: Opener[Opened]) -> Iterator[Opened]:
    """Opens the index in `home`, and first builds it unless an earlier run did."""
    is_built = (home / BUILD_TIME).exists()
    if not is_built:
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
    start = time.perf_counter()
    with open_index(home, None if is_built else dataset) as index:
        if not is_built:
            (home / BUILD_TIME).write_text(f"{time.perf_counter() - start:.1f}")
        yield index
