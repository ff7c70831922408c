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
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from ..dataset import Dataset
from ..result import Unavailable
from .peer import PAGE, Index

HOST = "127.0.0.1"
RULES = ["words", "typo", "proximity", "attribute", "sort", "exactness", "popularity:desc"]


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

    def pause(self) -> None:
        """Waits a moment, without a connection that the server could time out."""
        self.link.close()
        time.sleep(0.1)

    def fill(self, source: Dataset) -> None:
        settings = {"searchableAttributes": ["title", "body"], "rankingRules": RULES}
        self.call("PATCH", "/indexes/t/settings", settings)
        records = source.records_path.read_bytes()
        uid = self.call("POST", "/indexes/t/documents?primaryKey=id", records, "x-ndjson")[
            "taskUid"
        ]
        while (task := self.call("GET", f"/tasks/{uid}"))["status"] != "succeeded":
            if task["status"] == "failed":
                raise SystemExit(f"Meilisearch could not index {source.name}: {task['error']}")
            self.pause()

    def search(self, text: str) -> list[str]:
        request = {"q": text, "limit": PAGE, "attributesToRetrieve": ["title"]}
        return [hit["title"] for hit in self.call("POST", "/indexes/t/search", request)["hits"]]

    def overhead(self) -> float:
        times = timeit.repeat(lambda: self.call("GET", "/health"), repeat=200, number=1)
        return statistics.median(times) * 1000


@contextmanager
def open_index(home: Path, source: Dataset | None) -> Iterator[Index]:
    with serve(home) as client:
        if source:
            client.fill(source)
        yield Index(client.search, client.overhead())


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
