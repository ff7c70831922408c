"""The results as a Markdown table."""

from dataclasses import astuple

from .result import Result, milliseconds

HEADINGS = ["p50 ms", "p95 ms", "p99 ms", "max ms", "Found: title", "typo", "Build s", "Size MB"]


def table(corpus: str, results: list[Result]) -> str:
    rows = [[f"`{corpus}`", *HEADINGS], ["---", *["--:"] * len(HEADINGS)], *map(cells, results)]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def cells(result: Result) -> list[str]:
    return [
        result.engine,
        *map(milliseconds, astuple(result.latency)),
        *(number(result.found.get(style), places=2) for style in ("title", "typo")),
        number(result.build_seconds, places=1),
        number(result.size_mb, places=0),
    ]


def number(value: float | None, places: int) -> str:
    return "" if value is None else f"{value:,.{places}f}"
