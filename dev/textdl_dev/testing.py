"""Real processes, real files and tiny real models, for the notebooks."""

import atexit
import dis
import io
import linecache
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import textwrap
import threading
import time
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import textdl


def scratch() -> Path:
    "A temporary folder, with a space and an accent in its name, that also holds this process's corpus cache."
    folder = Path(tempfile.mkdtemp(prefix="textdl é ")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ["TEXTDL_CACHE"] = str(folder / "cache")
    os.environ["no_proxy"] = "127.0.0.1"  # the tests' own servers
    warnings.filterwarnings("ignore", "`torch.jit.script` is deprecated")  # raised by importing fastai
    return folder


def skip(reason: str) -> None:
    "Tell the test runner that a check cannot run here."
    print(f"skipped: {reason}", file=sys.__stderr__)


def transformers_opens(pickled: Path) -> bool:
    "Is transformers new enough for a stored export? One that holds its model names `kernels`, a new dependency."
    if b"kernels._internals" in pickled.read_bytes() and not find_spec("kernels"):
        skip(f"{pickled.name} was exported under a newer transformers")
        return False
    return True


def start(folder: Path, code: str, *args: object, **env: str) -> "subprocess.Popen[str]":
    "Start `code` as a script of its own in `folder`."
    handle, script = tempfile.mkstemp(".py", "script", folder)
    with open(handle, "w", encoding="utf-8") as file:
        file.write(textwrap.dedent(code))
    command, pipe = [sys.executable, "-u", script, *map(str, args)], subprocess.PIPE
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", **env}
    return subprocess.Popen(command, cwd=folder, env=env, stdout=pipe, stderr=pipe, encoding="utf-8", errors="replace")


def finish(process: "subprocess.Popen[str]", timeout: float = 500) -> str:
    "What a script printed. If it fails or hangs, so does the test."
    try:
        out, err = process.communicate(timeout=timeout)
    finally:
        process.kill()
    if process.returncode:
        raise AssertionError(f"The script exited with {process.returncode}:\n{out}\n{err}")
    return out.strip()


def run(folder: Path, code: str, *args: object, **env: str) -> str:
    "Run `code` as a script, and return what it printed."
    return finish(start(folder, code, *args, **env))


def on_loopback() -> dict[str, str]:
    "The environment in which ranks talk on the loopback address only."
    import psutil

    names = [name for name, found in psutil.net_if_addrs().items() if any(a.address == "127.0.0.1" for a in found)]
    return {"GLOO_SOCKET_IFNAME": names[0], "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}


def torchrun(folder: Path, *script: object) -> str:
    "Run a script on two ranks. The rendezvous would listen on every interface if it were not handed a socket."
    launcher = """
    import socket, sys
    import torch.distributed as dist
    from torch.distributed.run import main

    listener = socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    store = dist.TCPStore("127.0.0.1", port, None, True, multi_tenant=True, master_listen_fd=listener.detach())
    main(["--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}", *sys.argv[1:]])
    """
    return run(folder, launcher, *script, **on_loopback())


def until(condition: Callable[[], Any], timeout: float = 120) -> None:
    "Wait for something that another process does. The time limit only turns a hang into a failure."
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("What the test was waiting for did not happen.")
        time.sleep(0.01)


def zipped(members: dict[str, Any], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(members: dict[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, data in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: Any) -> None:
        pass


class RangeHandler(QuietHandler):
    "Serves a folder, and knows ranges."

    def reply(self, data: bytes) -> bytes:
        "What is really sent, after headers that promise `data`."
        return data

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            return self.send_error(404)
        size = path.stat().st_size
        first, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        with path.open("rb") as file:
            file.seek(int(first))
            data = file.read(int(last or size) + 1 - int(first))
        self.send_response(206 if "Range" in self.headers else 200)
        self.send_header("Content-Range", f"bytes {first}-{int(first) + len(data) - 1}/{size}")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(self.reply(data))


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serving(handler: Any) -> Iterator[str]:
    "Run an HTTP server on the loopback address, and give its URL."
    with _Server(("127.0.0.1", 0), handler) as server:
        server.handle_error = lambda *arguments: None  # clients hang up on purpose
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def tiny_config(lm: bool = False) -> dict[str, Any]:
    "The `config` of a very small AWD_LSTM."
    from fastai.text.models.awdlstm import awd_lstm_clas_config, awd_lstm_lm_config

    return {**(awd_lstm_lm_config if lm else awd_lstm_clas_config), "emb_sz": 16, "n_hid": 16, "n_layers": 1}


def quiet(learn: Any) -> Any:
    "`learn`, without its progress bar and log."
    from fastai.callback.progress import ProgressCallback
    from fastcore.imports import noop

    learn.logger = noop
    return learn.remove_cb(ProgressCallback)


def tiny_encoder(folder: Path, texts: list[str], seed: int = 0) -> Path:
    "Save a very small, untrained BERT that knows the words of `texts`, and return its folder."
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer, logging

    logging.disable_progress_bar()
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(" ".join(texts).lower().split()))]
    BertTokenizer(vocab={word: i for i, word in enumerate(words)}).save_pretrained(folder / "bert")
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        model = BertModel(BertConfig(vocab_size=len(words), max_position_embeddings=32, **sizes))
    model.save_pretrained(folder / "bert")
    return folder / "bert"


kept: list[BaseException] = []


def _is_leaving_with(frame: Any) -> bool:
    "Raised here, an exception would skip `__exit__`. No code can then close the file, and Windows cannot rename it."
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    return line.lstrip().startswith("with ") and frame.f_code.co_code[frame.f_lasti] == dis.opmap["LOAD_CONST"]


def interrupted(call: Callable[[], Any], n: int | None, only: str = "cache stores building corpus") -> int:
    """Run `call` up to its `n`-th line in `only` these modules and packages of textdl, or with None to its end.

    Returns the lines that ran. Like a notebook, it keeps the traceback, and with it all that the call had open.
    """
    layers = tuple(str(Path(textdl.__file__).parent / name) for name in only.split())
    count = 0

    def trace(frame: Any, event: str, argument: Any) -> Any:
        nonlocal count
        if not frame.f_code.co_filename.startswith(layers):
            return None
        count += event == "line" and not (os.name == "nt" and _is_leaving_with(frame))
        if count == n:
            count += 1
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt as error:
        kept.append(error)
    finally:
        sys.settrace(before)
    return count
