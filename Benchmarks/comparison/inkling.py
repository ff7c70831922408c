"""Runs Inkling's own tools, built for release."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

from .dataset import Dataset
from .result import Latency, Result

PACKAGE = Path(__file__).resolve().parents[2]


def library(dataset: Dataset, typos: bool = True) -> Result:
    report = bench(dataset, *([] if typos else ["--no-typos"]))
    label = "Inkling, typos" if typos else "Inkling, no typos"
    return Result(label, latency(report), report["found"], report["build_s"], report["size_mb"])


def repl(dataset: Dataset) -> Result:
    """The same keystrokes piped through the command line, twice so that the first pass warms up."""
    bench(dataset)  # makes the index if it is missing
    keys = [text for trace in dataset.traces() for text in trace["keys"]]
    command = [tool("inkling"), "repl", str(dataset.path("inkling")), "--json"]
    typing = "".join(f"{text}\n" for text in keys * 2).encode()
    answers = subprocess.check_output(command, input=typing).splitlines()[len(keys) :]
    times = [json.loads(answer)["milliseconds"] for answer in answers]
    return Result("Inkling, piped REPL", Latency.of(times))


def scan(dataset: Dataset) -> Result:
    """What apps do without an index: a `localizedCaseInsensitiveContains` filter on the titles."""
    figures = bench(dataset, "--scan")["latencies"]["scan"]
    return Result(f"Title scan, {figures['count']} sampled keys", latency(figures))


def bench(dataset: Dataset, *flags: str) -> dict[str, Any]:
    command = [tool("inkling-bench"), str(dataset.folder), dataset.name, "--json", "--plain"]
    report: dict[str, Any] = json.loads(subprocess.check_output([*command, *flags]))
    return report


def latency(figures: dict[str, Any]) -> Latency:
    return Latency(figures["p50"], figures["p95"], figures["p99"], figures["max"])


@cache
def tool(product: str) -> str:
    build = ["swift", "build", "--package-path", str(PACKAGE), "-c", "release"]
    subprocess.run([*build, "--product", product], check=True, stdout=sys.stderr)
    folder = subprocess.check_output([*build, "--show-bin-path"], text=True).strip()
    return str(Path(folder, product))
