"""Replays the traces through several engines, which take turns."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass

from .ask import Ask
from .dataset import Trace
from .result import Latency, Result

TRACES_PER_TURN = 20
"""Few enough that every engine meets the same drift of the machine, and enough that each spends
nearly all of its turn with the processor's caches warm."""


@dataclass(frozen=True)
class Typed:
    """What typing one trace showed."""

    milliseconds: list[float]
    """For each keystroke."""
    titles: list[str]
    """Of the hits after the last keystroke."""


@dataclass(frozen=True)
class Engine:
    """An engine that has its index open."""

    label: str
    type_keys: Callable[[list[str], Ask], Typed]
    asks: tuple[Ask, ...] = tuple(Ask)
    build_seconds: float | None = None
    size_mb: float | None = None
    trace_step: int = 1
    """A slow engine types only one trace in this many."""


def replay(
    engines: list[Engine], traces: list[Trace], titles: dict[str, str], ask: Ask
) -> list[Result]:
    """Times the second of two passes. `titles` has the title that each trace looks for, by id."""
    engines = [engine for engine in engines if ask in engine.asks]
    take_turns(engines, traces, ask)
    passes = take_turns(engines, traces, ask)
    return [result(*each, titles, ask) for each in zip(engines, passes, strict=True)]


def take_turns(
    engines: list[Engine], traces: list[Trace], ask: Ask
) -> list[list[tuple[Trace, Typed]]]:
    passes: list[list[tuple[Trace, Typed]]] = [[] for _ in engines]
    for start in range(0, len(traces), TRACES_PER_TURN):
        for engine, typed in zip(engines, passes, strict=True):
            turn = traces[start : start + TRACES_PER_TURN : engine.trace_step]
            typed += [(trace, engine.type_keys(trace["keys"], ask)) for trace in turn]
    return passes


def result(
    engine: Engine, typed: list[tuple[Trace, Typed]], titles: dict[str, str], ask: Ask
) -> Result:
    def share_found(style: str) -> float:
        return statistics.fmean(
            titles[trace["target"]].casefold() in map(str.casefold, each.titles[:10])
            for trace, each in typed
            if trace["style"] == style
        )

    return Result(
        engine.label,
        Latency.of([time for _, each in typed for time in each.milliseconds]),
        ask,
        {style: share_found(style) for style in ("title", "typo")},
        engine.build_seconds,
        engine.size_mb,
        is_sampled=engine.trace_step > 1,
    )
