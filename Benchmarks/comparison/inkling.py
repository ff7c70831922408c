"""Runs Inkling's own tools."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .ask import LONGEST, SHORTEST, Ask
from .dataset import Dataset
from .replay import Engine, Typed
from .result import Latency, Result

PACKAGE = Path(__file__).resolve().parents[2]
REPL_FLAGS: dict[Ask, list[str]] = {
    Ask.TYPING: [],
    Ask.COUNTS: ["--counts", "kind"],
    Ask.TITLE: ["--order", "title"],
    Ask.RANGE: ["--filter", f"length>={SHORTEST}", "--filter", f"length<={LONGEST}"],
    Ask.RELEVANCE: ["--order", "relevance"],
}


class Pipe:
    """A running tool that answers each line with a line of JSON."""

    def __init__(self, command: list[str], stack: ExitStack) -> None:
        pipe = subprocess.PIPE
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=1 << 16)
        )

    def read(self) -> bytes:
        assert self.process.stdout
        if answer := self.process.stdout.readline():
            return answer
        raise subprocess.CalledProcessError(self.process.wait(), self.process.args)

    def send(self, line: str) -> bytes:
        assert self.process.stdin
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        return self.read()


@dataclass(frozen=True)
class Inkling:
    folder: Path | None = None
    """Where the tools are. Without it, they are built for release."""

    @contextmanager
    def library(self, dataset: Dataset, typos: bool = True) -> Iterator[Engine]:
        def type_keys(keys: list[str], ask: Ask) -> Typed:
            return Typed(**json.loads(bench.send(json.dumps({"keys": keys, "ask": ask}))))

        with ExitStack() as stack:
            flags = ["--piped"] if typos else ["--piped", "--no-typos"]
            bench = Pipe(self.bench_command(dataset, *flags), stack)
            costs = json.loads(bench.read())
            label = "Inkling, typos" if typos else "Inkling, no typos"
            yield Engine(label, type_keys, build_seconds=costs["build_s"], size_mb=costs["size_mb"])

    @contextmanager
    def repl(self, dataset: Dataset) -> Iterator[Engine]:
        """The command line, timed from writing a line to having read all of its answer."""

        @cache
        def repl_for(ask: Ask) -> Pipe:
            command = [self.tool("inkling"), "repl", str(dataset.path("inkling")), "--json"]
            return Pipe(command + REPL_FLAGS[ask], stack)

        def type_keys(keys: list[str], ask: Ask) -> Typed:
            repl, times, answer = repl_for(ask), [], b""
            for text in keys:
                start = time.perf_counter()
                answer = repl.send(text)
                times.append((time.perf_counter() - start) * 1000)
            return Typed(times, [hit["record"]["title"] for hit in json.loads(answer)["hits"]])

        # Starting the library's tool makes the index if it is missing.
        with self.library(dataset), ExitStack() as stack:
            yield Engine("Inkling, REPL round trip", type_keys)

    def snippets(self, dataset: Dataset) -> Result:
        """A keystroke whose 20 hits each show a snippet of the body."""
        figures = self.latencies(dataset, "--snippets")["search and 20 snippets"]
        return Result("Inkling, with 20 snippets", latency(figures), is_sampled=True)

    def scan(self, dataset: Dataset) -> Result:
        """What apps do without an index: `localizedCaseInsensitiveContains` on the titles."""
        figures = self.latencies(dataset, "--scan")["scan"]
        label = f"Title scan, {figures['count']} sampled keys"
        return Result(label, latency(figures), is_sampled=True)

    def latencies(self, dataset: Dataset, flag: str) -> dict[str, Any]:
        report = subprocess.check_output(self.bench_command(dataset, "--json", "--plain", flag))
        latencies: dict[str, Any] = json.loads(report)["latencies"]
        return latencies

    def bench_command(self, dataset: Dataset, *flags: str) -> list[str]:
        return [self.tool("inkling-bench"), str(dataset.folder), dataset.name, *flags]

    def tool(self, product: str) -> str:
        return str(self.folder.resolve() / product if self.folder else built(product))


def latency(figures: dict[str, Any]) -> Latency:
    return Latency(figures["p50"], figures["p95"], figures["p99"], figures["max"])


@cache
def built(product: str) -> Path:
    build = ["swift", "build", "--package-path", str(PACKAGE), "-c", "release"]
    subprocess.run([*build, "--product", product], check=True, stdout=sys.stderr)
    folder = subprocess.check_output([*build, "--show-bin-path"], text=True).strip()
    return Path(folder, product)
