"""Tantivy, tuned for typing: short prefixes have fields of their own, and nothing is counted."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..dataset import Dataset
from ..result import Unavailable
from .folding import ends_inside_word, folded_words
from .peer import PAGE, Index

WEIGHTS = {"title": 10.0, "body": 1.0}
SHORT_PREFIXES = (1, 2, 3)


@contextmanager
def open_index(home: Path, source: Dataset | None, typos: bool = False) -> Iterator[Index]:
    try:
        from tantivy import Document, Occur, Query, SchemaBuilder
        from tantivy import Index as TantivyIndex
    except ImportError:
        raise Unavailable("run `pip install tantivy`") from None

    builder = SchemaBuilder()
    builder.add_bytes_field("shown", stored=True)
    builder.add_bytes_field("text", stored=True)
    for field in WEIGHTS:
        builder.add_text_field(field, tokenizer_name="whitespace")
        builder.add_text_field(f"{field}_start", tokenizer_name="whitespace", index_option="freq")
    schema = builder.build()
    index = TantivyIndex(schema, path=str(home))

    if source:
        writer = index.writer(1_500_000_000, 1)
        for record in source.records():
            document = Document(shown=record["title"].encode(), text=record["body"].encode())
            for field, text in (("title", record["title"]), ("body", record["body"])):
                words = folded_words(text)
                starts = {word[:length] for word in words for length in SHORT_PREFIXES}
                document.add_text(field, " ".join(words))
                document.add_text(f"{field}_start", " ".join(starts))
            writer.add_document(document)
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
    searcher = index.searcher()

    def clause(word: str, unfinished: bool) -> Query:
        slips = (len(word) >= 5) + (len(word) >= 9) if typos else 0
        options = []
        for field, weight in WEIGHTS.items():
            forms = [Query.term_query(schema, field, word, "freq")]
            if unfinished and len(word) in SHORT_PREFIXES:
                forms.append(Query.term_query(schema, f"{field}_start", word, "freq"))
            elif unfinished or slips:
                forms.append(Query.fuzzy_term_query(schema, field, word, slips, True, unfinished))
            options += [(Occur.Should, Query.boost_query(form, weight)) for form in forms]
        return Query.boolean_query(options)

    def search(text: str) -> list[str]:
        words = folded_words(text)
        unfinished = len(words) - 1 if ends_inside_word(text) else None
        clauses = [clause(word, i == unfinished) for i, word in enumerate(words)]
        if len(clauses) == 1:
            query = clauses[0]  # a lone clause runs faster unwrapped
        else:
            query = Query.boolean_query([(Occur.Must, required) for required in clauses])
        hits = searcher.search(query, PAGE, count=False).hits
        return [searcher.doc(address)["shown"][0].decode() for _, address in hits]

    yield Index(search)
