"""Seeded typing traces: the ways in which people look for a record.

title      the title, letter by letter
words      three words from the body
typo       the title with one slip
backspace  the title with a slip that is noticed, erased and put right
"""

import json
import random
import re
import string
from collections.abc import Iterator

from .dataset import Dataset, Record, Trace, write_lines

STYLES = ("title", "words", "typo", "backspace")
TRACES_PER_STYLE = 100


def write_traces(dataset: Dataset, seed: int) -> None:
    lines = dataset.records_path.read_bytes().splitlines()
    write_lines(dataset.traces_path, traces(lines, random.Random(seed)))


def traces(lines: list[bytes], rng: random.Random) -> Iterator[Trace]:
    for style in STYLES:
        made = 0
        while made < TRACES_PER_STYLE:
            target: Record = json.loads(rng.choice(lines))
            if keys := keystrokes(style, target, rng):
                made += 1
                yield Trace(style=style, target=target["id"], keys=keys)


def keystrokes(style: str, target: Record, rng: random.Random) -> list[str] | None:
    """The field's text after each key, or None if the record does not suit the style."""
    title = target["title"].lower()[:24].strip()
    if style == "title":
        return typed(title)
    if style == "words":
        words = re.findall(r"\w+", target["body"].lower())
        at = rng.randrange(max(1, len(words) - 2))
        return typed(" ".join(words[at : at + 3])[:32]) if len(words) >= 3 else None
    wrong = mistyped(title, rng)
    if wrong is None:
        return None
    return typed(wrong) if style == "typo" else corrected(wrong, title)


def typed(text: str) -> list[str]:
    return [text[:length] for length in range(1, len(text) + 1)]


def mistyped(text: str, rng: random.Random) -> str | None:
    """One slip inside a word of six letters or more, after its first letter."""
    words = list(re.finditer(r"[a-z]{6,}", text))
    if not words:
        return None
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    letter = rng.choice(string.ascii_lowercase)
    pair = text[at : at + 2]
    slip = rng.choice([pair[1], pair[::-1], letter + pair[1], letter + pair])
    return None if slip == pair else text[:at] + slip + text[at + 2 :]


def corrected(wrong: str, right: str) -> list[str]:
    """Types three keys past the slip, erases back to it, and finishes."""
    pairs = enumerate(zip(right, wrong, strict=False))
    agreed = next((i for i, (a, b) in pairs if a != b), len(wrong) - 1)
    detour = typed(wrong[: agreed + 3])
    return detour + detour[agreed - 1 : -1][::-1] + typed(right)[agreed:]
