"""Runs notebooks as tests, each in a process of its own: `python -m textdl_dev.runner NOTEBOOK...`

Importing PyTorch, transformers and spaCy takes longer than most notebooks do. So on Linux they are imported once,
and each notebook's process is a fork of this one. Neither textdl nor fastai is imported here, and a script that a
test starts is always a fresh interpreter. With SLOW=5 in the environment, cells that take over 5 seconds are listed.
"""

import atexit
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import IO, NamedTuple, NoReturn

SHARED = """
nbdev.test pytest hypothesis.strategies pandas pyarrow.parquet scipy.stats sklearn.metrics sklearn.linear_model
matplotlib.pyplot spacy torch._dynamo torchvision transformers.models.bert.modeling_bert
"""
PASSED = "The notebook passed."  # a process can also exit with 0 in the middle of a cell


class Running(NamedTuple):
    path: str
    log: IO[bytes]
    started: float
    has_ended: Callable[[], bool]


def test_here(path: str) -> NoReturn:
    import numpy
    import torch
    from nbdev.test import test_nb

    for seed in (random.seed, numpy.random.seed, torch.manual_seed):
        seed(0)
    passed, _ = test_nb(
        Path(path).absolute(), skip_flags=["notest"], cell_timing_min=float(os.environ.get("SLOW", "inf"))
    )
    print(PASSED if passed else "", flush=True)
    sys.exit()


def start(path: str, forks: bool) -> Running:
    log, started = tempfile.TemporaryFile(), time.monotonic()  # noqa: SIM115
    if not forks:
        process = subprocess.Popen([sys.executable, "-m", __spec__.name, "--here", path], stdout=log, stderr=log)
        return Running(path, log, started, lambda: process.poll() is not None)
    if pid := os.fork():
        return Running(path, log, started, lambda: os.waitpid(pid, os.WNOHANG)[0] == pid)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(log.fileno(), stream.fileno())
    test_here(path)


def report(run: Running) -> list[str] | None:
    "Say how a notebook went. Returns its output if it failed."
    with run.log:
        run.log.seek(0)
        lines = run.log.read().decode(errors="replace").splitlines()
    passed = PASSED in lines
    notes = [f"     {line}" for line in lines if line.startswith(("skipped:", f"{Path(run.path).name}:"))]
    verdict = f"{'ok  ' if passed else 'FAIL'} {run.path} ({time.monotonic() - run.started:.0f} s)"
    print(verdict, *notes if passed else lines, sep="\n", flush=True)
    return None if passed else lines


def _leave_early(parent: int) -> None:
    "A fork that took its libraries apart would first have to copy all their memory."
    if os.getpid() != parent:
        os._exit(0)


def main(paths: list[str]) -> None:
    forks = sys.platform == "linux" and len(paths) > 2
    if forks:
        atexit.register(_leave_early, os.getpid())  # first, so that it runs last
        for module in SHARED.split():
            import_module(module)
        gc.freeze()  # so that no fork spends its time collecting them
    waiting, running, failures = list(paths), [], {}
    while waiting or running:
        if waiting and len(running) < min((os.cpu_count() or 1) + 1, 4):  # tests often wait for a server or a worker
            running.append(start(waiting.pop(0), forks))
        for run in [run for run in running if run.has_ended()]:
            running.remove(run)
            if (output := report(run)) is not None:
                failures[run.path] = output
        time.sleep(0.02)
    for path, output in failures.items():  # again, since a long log is read from its end
        print(f"\nThe last lines from {path}:", *output[-40:], sep="\n")
    print(f"{len(paths) - len(failures)} passed, {len(failures)} failed")
    sys.exit(bool(failures))


if __name__ == "__main__":
    test_here(sys.argv[2]) if sys.argv[1] == "--here" else main(sys.argv[1:])
