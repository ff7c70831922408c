"""Queries with people's labels of relevance, and the score of an engine on them."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Self

from .corpus import Search
from .finding import Figures

DEPTH = 10


@dataclass(frozen=True)
class Query:
    text: str
    gains: dict[str, float]
    """By id. A record without a label counts as irrelevant."""


@dataclass(frozen=True)
class Collection:
    records_path: Path
    fields: list[str]
    records: list[dict[str, str]]
    """The id and the fields of each."""
    queries: list[Query]

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder.resolve() / "records.jsonl"
        try:
            rows = read_lines(path)
            fields = ["title", *(["body"] if any("body" in row for row in rows) else [])]
            records = [{"id": row["id"], **{f: row.get(f) or "" for f in fields}} for row in rows]
            queries = [Query(q["text"], q["gains"]) for q in read_lines(folder / "queries.jsonl")]
        except KeyError as key:
            raise SystemExit(f"A line in {folder} has no {key}") from None
        # A query to which nothing is relevant has no score.
        queries = [query for query in queries if any(query.gains.values())]
        if not (records and queries):
            raise SystemExit(f"{folder} needs records, and queries with a relevant record")
        return cls(path, fields, records, queries)

    def score(self, search: Search) -> Figures:
        pages = [(search(query.text), query.gains) for query in self.queries]
        return {
            f"nDCG@{DEPTH}": fmean(ndcg(page, gains) for page, gains in pages),
            "no hits": fmean(not page for page, _ in pages),
        }


def read_lines(path: Path) -> list[dict[str, Any]]:
    try:
        return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    except ValueError as error:
        raise SystemExit(f"{path} is not JSON Lines: {error}") from None


def ndcg(page: list[str], gains: dict[str, float]) -> float:
    def dcg(values: list[float]) -> float:
        return sum(value / math.log2(place + 1) for place, value in enumerate(values[:DEPTH], 1))

    return dcg([gains.get(id, 0) for id in page]) / dcg(sorted(gains.values(), reverse=True))
