"""The engines that people would use instead, each set up as well as it can be for typing.

Each keystroke asks for the 20 best records with their stored titles. The times include Python's
call overhead, and the build times include its tokenising, on one thread. The engines do not rank
alike: all but Meilisearch score by BM25.
"""

from functools import partial

from ..ask import Ask
from . import fts5, meilisearch, tantivy, xapian
from .peer import Peer

PEERS = {
    "fts5": Peer("Plain FTS5, a tenth of the traces", "fts5", fts5.open_index, trace_step=10),
    "tantivy": Peer("Tantivy, no typos", "tantivy", tantivy.open_index, tuple(Ask)),
    "tantivy-typos": Peer(
        "Tantivy, typos", "tantivy", partial(tantivy.open_index, typos=True), tuple(Ask)
    ),
    "xapian": Peer("Xapian, no typos", "xapian", xapian.open_index),
    "meilisearch": Peer(
        "Meilisearch, typos", "meilisearch", meilisearch.open_index, meilisearch.ASKS
    ),
}
