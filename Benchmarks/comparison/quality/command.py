"""Prints how well Inkling and its peers find what people mean.

On each corpus, the titles of records drawn by popularity, and uniformly, are typed key by key:

  Keys to first, to top 5     mean keystrokes; a record that never gets there counts length + 1
  Never first, in top 5       the share of those records
  Loses first, Leaves top 5   the share that get there, and drop out again on a correct key
  Flicker                     of the keys after which the first hit's title still starts with
                              the text, the share that replace that hit

Then come other habits of typing, and on `webster` 1,000 real misspellings, with the shares of
queries that put the wanted record first or in the top 5, or that have no hits.

Each labelled FOLDER gets nDCG@10. It holds records.jsonl ({"id", "title"} and perhaps "body") and
queries.jsonl ({"text", "gains": {ID: grade}}).

Corpora and their indexes stay in the data folder and are reused: delete NAME.inkling-quality to
have Inkling index a corpus again. A peer that is not installed is skipped.
"""

import argparse
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from ..corpora import prepared
from ..peers import PEERS
from ..peers.peer import Opener, kept_index
from ..running import parser_with_data, run, step
from ..table import markdown, number
from . import peers
from .corpus import Corpus, Search
from .finding import Answer, Figures, answer, shares, type_titles
from .habits import HABITS, cases
from .inkling import InklingCommand
from .labelled import Collection
from .misspellings import misspellings

CORPORA = ("places", "webster")
ENGINES = ("inkling", "meilisearch", "tantivy", "fts5")
DRAWS = {"by popularity": True, "uniform": False}

Setup = Callable[[Collection, Path], AbstractContextManager[Search]]
"""Indexes a collection, with a temporary folder that the set-ups of one engine share."""


def main() -> None:
    run(measure, parser())


def measure(options: argparse.Namespace) -> None:
    inkling = InklingCommand(options.inkling, lists_partial_matches=not options.no_partial)
    collections = [Collection.load(folder) for folder in options.folders]
    misses = [miss for name in options.corpora for miss in report_corpus(name, inkling, options)]
    if options.misses:
        options.misses.write_text("".join(f"{miss}\n" for miss in misses), "utf-8")
    for collection in collections:
        report_collection(collection, inkling, options.engines)


def report_corpus(name: str, inkling: InklingCommand, options: argparse.Namespace) -> list[str]:
    """Prints the corpus's tables, and returns a line for each query whose record was not first."""
    dataset = prepared(options.data, name)
    corpus, seed, count = Corpus(dataset), options.seed, options.count
    groups = {
        habit.__name__.replace("_", " ").capitalize(): cases(habit, corpus, seed, count)
        for habit in HABITS
    }
    if name == "webster":
        groups["Misspelled"] = misspellings(corpus, seed, cache=dataset.folder)
    engines: dict[str, tuple[str, Opener[Search]]] = {
        "inkling": ("inkling-quality", inkling.open_corpus),
        "meilisearch": (PEERS["meilisearch"].folder_suffix, peers.meilisearch_corpus),
    }

    typing: dict[str, Figures] = {}
    habits: dict[str, Figures] = {}
    misses: list[str] = []
    for engine, (suffix, open_index) in engines.items():
        if engine not in options.engines:
            continue
        label = engine.capitalize()
        with step(name, engine), kept_index(dataset.path(suffix), dataset, open_index) as search:
            for draw, by_popularity in DRAWS.items():
                typing[f"{label}, {draw}"] = type_titles(search, corpus, seed, count, by_popularity)
            for habit, made in groups.items():
                if answers := [answer(case, search, corpus) for case in made]:
                    row = habits.setdefault(f"{habit} ({len(answers)})", {})
                    row |= {f"{label}: {key}": share for key, share in shares(answers).items()}
                    missed = (describe(each, corpus) for each in answers if each.place > 1)
                    misses += [f"{name}\t{engine}\t{habit}\t{miss}" for miss in missed]
    print_table(f"`{name}`, typing a title", typing)
    print_table(f"`{name}`, habit (queries)", habits)
    return misses


def describe(miss: Answer, corpus: Corpus) -> str:
    shown = " | ".join(corpus.by_id[id]["title"] for id in miss.page[:3])
    return f"{miss.case.text}\t{miss.case.wanted['title']}\t{miss.place}\t{shown}"


def report_collection(collection: Collection, inkling: InklingCommand, engines: list[str]) -> None:
    setups: dict[str, dict[str, Setup]] = {
        "inkling": {
            "Inkling, typing order": partial(inkling.open_collection, by_relevance=False),
            "Inkling, relevance": partial(inkling.open_collection, by_relevance=True),
        },
        "meilisearch": {"Meilisearch": peers.meilisearch_collection},
        "tantivy": {
            "Tantivy": partial(peers.tantivy, tokenizer="default"),
            "Tantivy, stemmed": partial(peers.tantivy, tokenizer="en_stem"),
        },
        "fts5": {
            "FTS5, stemmed, every word": partial(peers.fts5, operator="AND"),
            "FTS5, stemmed, any word": partial(peers.fts5, operator="OR"),
        },
    }
    name = collection.records_path.parent.name
    scores: dict[str, Figures] = {}
    for engine in engines:
        with step(name, engine), tempfile.TemporaryDirectory() as home:
            for label, setup in setups[engine].items():
                with setup(collection, Path(home)) as search:
                    scores[label] = collection.score(search)
    print_table(f"`{name}`, {len(collection.queries)} queries", scores)


def print_table(title: str, rows: dict[str, Figures]) -> None:
    if columns := list(next(iter(rows.values()), {})):
        cells = [[name, *(number(row[c], places=3) for c in columns)] for name, row in rows.items()]
        print(markdown([title, *columns], cells), flush=True)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parser() -> argparse.ArgumentParser:
    parser = parser_with_data(__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help="a labelled set")
    parser.add_argument(
        "--corpora",
        nargs="*",
        choices=CORPORA,
        default=CORPORA,
        metavar="NAME",
        help=f"any of {', '.join(CORPORA)} (default: both; none measures only the folders)",
    )
    parser.add_argument(
        "--engines",
        nargs="+",
        choices=ENGINES,
        default=ENGINES,
        metavar="NAME",
        help=f"any of {', '.join(ENGINES)} (default: all; the last two only run on the folders)",
    )
    parser.add_argument(
        "--count", type=positive, default=500, help="records for each habit (default: 500)"
    )
    parser.add_argument(
        "--inkling", type=Path, metavar="FILE", help="the command (default: build it for release)"
    )
    parser.add_argument(
        "--no-partial",
        action="store_true",
        help="do not give Inkling --partial when-empty for the corpora, or --partial after for"
        " the folders",
    )
    parser.add_argument(
        "--misses", type=Path, metavar="FILE", help="list the queries whose record was not first"
    )
    return parser
