"""Meilisearch with its default rules, then popularity; on loopback, without analytics.

The time of an empty request is taken off each keystroke, so HTTP does not count against it.
"""

import json
import shutil
import socket
import statistics
import subprocess
import time
import timeit
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from ..ask import LONGEST, SHORTEST, Ask
from ..dataset import Dataset
from ..result import Unavailable
from .peer import PAGE, Index

HOST = "127.0.0.1"
SETTINGS = {
    "searchableAttributes": ["title", "body"],
    "filterableAttributes": ["kind", "tags", "length"],
    "sortableAttributes": ["title"],
    # Sorting comes first so that an order by title is strict. It does nothing unless asked for.
    "rankingRules": [
        "sort",
        "words",
        "typo",
        "proximity",
        "attribute",
        "exactness",
        "popularity:desc",
    ],
}
PARAMETERS: dict[Ask, dict[str, object]] = {
    Ask.TYPING: {},
    Ask.COUNTS: {"facets": ["kind"], "matchingStrategy": "all"},
    Ask.TITLE: {"sort": ["title:asc"], "matchingStrategy": "all"},
    Ask.RANGE: {"filter": f"length {SHORTEST} TO {LONGEST}"},
}
ASKS = tuple(PARAMETERS)


class Client:
    def __init__(self, port: int) -> None:
        self.link = HTTPConnection(HOST, port)

    def call(
        self, method: str, path: str, body: object = None, kind: str = "json"
    ) -> dict[str, Any]:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        self.link.request(method, path, data, {"Content-Type": f"application/{kind}"})
        answer: dict[str, Any] = json.loads(self.link.getresponse().read())
        return answer

    def reconnect(self) -> None:
        """The server drops a connection that has been idle for a few seconds."""
        self.link.close()
        self.call("GET", "/health")

    def pause(self) -> None:
        """Waits a moment, without a connection that the server could time out."""
        self.link.close()
        time.sleep(0.1)

    def fill(self, records: Path, settings: Mapping[str, object]) -> None:
        self.finish(self.call("PATCH", "/indexes/t/settings", settings))
        lines = records.read_bytes()
        self.finish(self.call("POST", "/indexes/t/documents?primaryKey=id", lines, "x-ndjson"))

    def finish(self, enqueued: dict[str, Any]) -> None:
        while (task := self.call("GET", f"/tasks/{enqueued['taskUid']}"))["status"] != "succeeded":
            if task["status"] == "failed":
                raise SystemExit(f"Meilisearch could not index the records: {task['error']}")
            self.pause()

    def titles(self, text: str, ask: Ask) -> list[str]:
        return self.search(text, "title", PARAMETERS[ask])

    def ids(self, text: str) -> list[str]:
        return self.search(text, "id", {})

    def search(self, text: str, field: str, parameters: dict[str, object]) -> list[str]:
        request = {"q": text, "limit": PAGE, "attributesToRetrieve": [field], **parameters}
        return [hit[field] for hit in self.call("POST", "/indexes/t/search", request)["hits"]]

    def overhead(self) -> float:
        times = timeit.repeat(lambda: self.call("GET", "/health"), repeat=200, number=1)
        return statistics.median(times) * 1000


@contextmanager
def open_index(home: Path, source: Dataset | None) -> Iterator[Index]:
    with open_client(home, source) as client:
        yield Index(client.titles, client.overhead(), wake=client.reconnect)


@contextmanager
def open_client(home: Path, source: Dataset | None) -> Iterator[Client]:
    with serve(home) as client:
        if source:
            client.fill(source.records_path, SETTINGS)
        yield client


@contextmanager
def serve(home: Path) -> Iterator[Client]:
    if not shutil.which("meilisearch"):
        raise Unavailable("put `meilisearch` on PATH")
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = ["meilisearch", "--no-analytics", "--http-addr", f"{HOST}:{port}"]
    command += ["--log-level", "OFF", "--http-payload-size-limit", "1Gb"]
    client = Client(port)
    with subprocess.Popen(command, cwd=home, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_listening(client):
                if server.poll() is not None:
                    raise SystemExit(f"Meilisearch stopped with status {server.returncode}")
                client.pause()
            yield client
        finally:
            server.terminate()


def is_listening(client: Client) -> bool:
    try:
        client.call("GET", "/health")
    except ConnectionError:
        return False
    return True
