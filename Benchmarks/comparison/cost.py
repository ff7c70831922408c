"""Counts what a keystroke and a record cost, in figures that a noisy machine does not move.

It indexes a sample of a corpus, and types titles from it into one session, with the default
settings and 20 highlighted titles a keystroke. Indexing is counted on the first 1,000 records, and
so is synchronizing them again unchanged. All threads are counted, less what opening takes.
It needs valgrind.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COUNTED_RECORDS = 1_000
LONGEST_TYPED = 24


class Probe:
    """A release build of the program that is counted, with a folder for its files."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.program = folder, folder / "probe"
        build = ["swift", "build", "-c", "release", "--product", "InklingCostProbe"]
        subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        shutil.copy(ROOT / ".build/release/InklingCostProbe", self.program)
        # Callgrind cannot read Swift's debug information.
        subprocess.run(["strip", "--strip-debug", self.program], check=True)

    def command(self, job: str, index: str, values: object) -> list[str]:
        source = self.folder / "input.json"
        source.write_text(json.dumps(values))
        return [str(self.program), job, str(self.folder / index), str(source)]

    def count(self, name: str, job: str, index: str, values: object) -> Counter[str]:
        profile = self.folder / f"{name}.out"
        callgrind = ["valgrind", "-q", "--tool=callgrind", "--compress-strings=no"]
        callgrind.append(f"--callgrind-out-file={profile}")
        subprocess.run(callgrind + self.command(job, index, values), check=True)
        text = profile.read_text()
        instructions = re.findall(r"^summary: (\d+)", text, re.MULTILINE)
        allocations = re.findall(r"^cfn=malloc(?:'\d+)?\ncalls=(\d+)", text, re.MULTILINE)
        return Counter(instructions=int(instructions[0]), allocations=sum(map(int, allocations)))


def measure(options: argparse.Namespace, folder: Path) -> None:
    probe, dice = Probe(folder), random.Random(options.seed)
    for stale in folder.glob("*.db*"):
        stale.unlink()
    lines = dice.sample(options.corpus.read_bytes().splitlines(), options.records)
    records = [json.loads(line) for line in lines]
    typed = dice.sample(records, options.titles)
    titles = [record["title"].lower()[:LONGEST_TYPED].strip() for record in typed]
    keys = [title[:length] for title in titles for length in range(1, len(title) + 1)]
    few = records[:COUNTED_RECORDS]

    subprocess.run(probe.command("synchronize", "all.db", records), check=True)
    typing = probe.count("typing", "type", "all.db", keys)
    one_key = probe.count("one-key", "type", "all.db", keys[:1])
    indexing = probe.count("indexing", "synchronize", "few.db", few)
    unchanged = probe.count("unchanged", "synchronize", "few.db", few)
    opening = probe.count("opening", "open", "one.db", few)
    rows = [
        ("A keystroke", typing - one_key, len(keys) - 1),
        ("Indexing a record", indexing - opening, len(few) - 1),
        ("Synchronizing a record that has not changed", unchanged - opening, len(few) - 1),
    ]
    print("| | Instructions | Allocations |\n|---|--:|--:|")
    for name, counts, times in rows:
        instructions, allocations = counts["instructions"] / times, counts["allocations"] / times
        print(f"| {name} | {round(instructions, -3):,.0f} | {allocations:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a JSON Lines file that `compare` has made")
    parser.add_argument("--records", type=int, default=10_000, help="the size of the sample")
    parser.add_argument("--titles", type=int, default=60, help="how many titles are typed")
    parser.add_argument("--seed", type=int, default=1, help="picks the records and the titles")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the profiles")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        measure(options, folder)
