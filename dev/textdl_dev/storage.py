"""Object storage on the loopback address: moto for S3, and stand-ins for the Hub and for Google Cloud Storage."""

import hashlib
import json
import logging
import os
import threading
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import fsspec
import numpy as np
from fsspec.asyn import AsyncFileSystem

from textdl_dev.testing import QuietHandler, serving


@dataclass
class Storage:
    "A server, and what has passed through it."

    root: str
    options: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # of a stand-in
    refusal: int | None = None  # the status that every request gets
    n_uploads_left: float = float("inf")  # S3 refuses those after them
    asked: list[str] = field(default_factory=list)  # the path of each request
    n_sent: int = 0  # bytes

    def put(self, name: str, data: bytes) -> None:
        "Write a file as another machine would, unseen by this process's caches."
        if self.root.startswith("s3"):
            fsspec.filesystem("s3", skip_instance_cache=True, **self.options).pipe(f"{self.root}/{name}", data)
        else:
            self.files[name] = data


@contextmanager
def s3() -> Iterator[Storage]:
    os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
    from moto.moto_server.werkzeug_app import create_backend_app
    from werkzeug.serving import make_server

    moto, storage = create_backend_app("s3"), Storage("s3://bucket")

    def counted(environ: Any, respond: Any) -> list[bytes]:
        storage.asked.append(f"{environ['PATH_INFO']}?{environ.get('QUERY_STRING', '')}")
        is_upload = environ["REQUEST_METHOD"] == "PUT"
        storage.n_uploads_left -= is_upload
        if storage.refusal or (is_upload and storage.n_uploads_left < 0):
            environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
            respond("403 Forbidden", [])
            denial = b"<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"
            return [] if environ["REQUEST_METHOD"] == "HEAD" else [denial]
        body = b"".join(moto(environ, respond))
        storage.n_sent += len(body)
        return [body]

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, counted, threaded=True)
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    storage.options = {"endpoint_url": f"http://127.0.0.1:{server.port}", "key": "made-up", "secret": "also-made-up"}
    try:
        fsspec.filesystem("s3", **storage.options).call_s3("create_bucket", Bucket="bucket")
        yield storage
    finally:
        server.shutdown()


class _Hub(QuietHandler):
    "What `HfFileSystem` asks about one flat repository."

    def __init__(self, storage: Storage, *arguments: Any) -> None:
        self.storage = storage
        super().__init__(*arguments)

    def _reply(self, status: int, body: Any, code: str = "") -> None:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.storage.asked.append(self.path)
        self.storage.n_sent += len(data)
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("X-Error-Code", code)
        self.end_headers()
        self.wfile.write(data)

    def _entries(self, names: Any) -> list[dict[str, Any]]:
        found = {name: data for name, data in self.storage.files.items() if name in names}
        return [
            {"type": "file", "path": name, "size": len(data), "oid": hashlib.sha1(data).hexdigest()}
            for name, data in found.items()
        ]

    def do_POST(self) -> None:
        asked = self.rfile.read(int(self.headers["Content-Length"])).decode()
        paths = (json.loads(asked) if asked.startswith("{") else parse_qs(asked))["paths"]
        refusal = self.storage.refusal
        self._reply(refusal or 200, {"error": "Refused"} if refusal else self._entries(np.ravel(paths).tolist()))

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if self.storage.refusal:
            return self._reply(self.storage.refusal, {"error": "Refused"})
        if "/resolve/main/" not in path:
            return self._reply(200, self._entries(self.storage.files) if "/tree/" in path else {"id": "team/data"})
        if (data := self.storage.files.get(path.partition("/resolve/main/")[2])) is None:
            return self._reply(404, {}, "EntryNotFound")
        first, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        self._reply(206 if "Range" in self.headers else 200, data[int(first) : int(last or len(data)) + 1])


@contextmanager
def hub() -> Iterator[Storage]:
    "For the real `HfFileSystem`."
    from huggingface_hub import constants

    os.environ["HF_HUB_DISABLE_TELEMETRY"], constants.HF_HUB_DISABLE_TELEMETRY = "1", True
    storage = Storage("hf://datasets/team/data")
    with serving(partial(_Hub, storage)) as url:
        storage.options = {"endpoint": url, "token": False}
        yield storage


class HttpError(Exception):
    def __init__(self, code: int) -> None:
        self.code = code
        super().__init__(f"Refused, {code}")


class GcsStandIn(AsyncFileSystem):
    """Has gcsfs's errors, its cache of listings, its keys, and files that read 5 MB ahead.

    gcsfs itself is not used, since it asks a cloud's metadata address where it is running.
    """

    protocol = "gs"

    def __init__(self, endpoint_url: str, **options: Any) -> None:
        super().__init__()
        self.endpoint = endpoint_url

    def _get_bytes(self, path: str, headers: dict[str, str]) -> bytes:
        try:
            with urllib.request.urlopen(urllib.request.Request(self.endpoint + path, headers=headers)) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            known = {404: FileNotFoundError(path), 403: OSError(f"Forbidden: {path}")}
            raise known.get(error.code, HttpError(error.code)) from None

    async def _ls(self, path: str, detail: bool = True, **options: Any) -> list[dict[str, Any]]:
        if "bucket" not in self.dircache:
            self.dircache["bucket"] = [
                {"name": f"bucket/{one['path']}", "type": "file", "size": one["size"], "md5Hash": one["oid"]}
                for one in json.loads(self._get_bytes("/tree/", {}))
            ]
        return self.dircache["bucket"]

    async def _info(self, path: str, **options: Any) -> dict[str, Any]:
        for entry in await self._ls(path):
            if entry["name"] == path:
                return entry
        raise FileNotFoundError(path)

    async def _cat_file(self, path: str, start: int | None = None, end: int | None = None, **options: Any) -> bytes:
        headers = {} if end is None else {"Range": f"bytes={start}-{end - 1}"}
        return self._get_bytes(f"/resolve/main/{path.partition('/')[2]}", headers)

    def invalidate_cache(self, path: str | None = None) -> None:
        self.dircache.clear()


@contextmanager
def gcs() -> Iterator[Storage]:
    fsspec.register_implementation("gs", GcsStandIn, clobber=True)
    storage = Storage("gs://bucket")
    with serving(partial(_Hub, storage)) as url:
        storage.options = {"endpoint_url": url}
        yield storage
