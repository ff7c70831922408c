"""How soon and how surely an engine finds a wanted record."""

import itertools
import random
from dataclasses import dataclass
from statistics import fmean

from ..traces import typed
from .corpus import Case, Corpus, Search, plain

Figures = dict[str, float]


@dataclass(frozen=True)
class Answer:
    case: Case
    page: list[str]
    place: float


def answer(case: Case, search: Search, corpus: Corpus) -> Answer:
    page = search(case.text)
    return Answer(case, page, corpus.place(case, page))


def shares(answers: list[Answer]) -> Figures:
    return {
        "first": fmean(each.place == 1 for each in answers),
        "in top 5": fmean(each.place <= 5 for each in answers),
        "no hits": fmean(not each.page for each in answers),
    }


def type_titles(
    search: Search, corpus: Corpus, seed: int, count: int, by_popularity: bool
) -> Figures:
    """Types the titles of `count` records, a letter at a time."""
    rng = random.Random(f"{seed} typing {by_popularity}")
    histories: list[list[float]] = []
    flickers: list[bool] = []
    for _ in range(count):
        wanted = corpus.draw(rng, by_popularity)
        cases = [Case(text, wanted, not by_popularity) for text in typed(plain(wanted["title"]))]
        answers = [answer(case, search, corpus) for case in cases]
        histories.append([each.place for each in answers])
        flickers += [
            after.page[:1] != before.page[:1]
            for before, after in itertools.pairwise(answers)
            if before.page and corpus.title(before.page[0]).startswith(after.case.text)
        ]
    return {
        "Keys to first": fmean(keys_to_reach(1, places) for places in histories),
        "Keys to top 5": fmean(keys_to_reach(5, places) for places in histories),
        "Never first": fmean(min(places) > 1 for places in histories),
        "Never in top 5": fmean(min(places) > 5 for places in histories),
        "Loses first": fmean(drops_below(1, places) for places in histories),
        "Leaves top 5": fmean(drops_below(5, places) for places in histories),
        "Flicker": fmean(flickers or [False]),
    }


def keys_to_reach(depth: int, places: list[float]) -> int:
    return next((keys for keys, place in enumerate(places, 1) if place <= depth), len(places) + 1)


def drops_below(depth: int, places: list[float]) -> bool:
    return any(before <= depth < after for before, after in itertools.pairwise(places))
