"""Set up, run and check textdl. Needs only Python: the first command creates .venv and installs into it."""

import argparse
import ast
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent
IS_LOWEST = sys.argv[1:2] == ["lowest"]
VENV = ROOT / (".venv-lowest" if IS_LOWEST else ".venv")
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
ENV = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
TEST_ENV = {
    "PYTHONIOENCODING": "utf-8",
    "PYTHONDONTWRITEBYTECODE": "",  # or every script would compile the package again
    "OMP_NUM_THREADS": "1",  # notebooks run side by side
    "CUDA_VISIBLE_DEVICES": "-1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT / "dev" / "startup"), os.environ.get("PYTHONPATH")])),
}
DEV = ("demo", "hf", "onnx", "dask", "s3", "dev")
EXPORTED = re.compile(r"#\| *export[si]?\b")


def call(*command: object, cwd: Path = ROOT, **env: str) -> None:
    """Run a command, and stop with its exit status if it fails."""
    if status := subprocess.call([str(word) for word in command], cwd=cwd, env={**ENV, **env}):
        sys.exit(status)


def lowest_versions(settings: ConfigParser, extras: tuple[str, ...]) -> list[str]:
    """The requirements of textdl and `extras`, with each lower bound as a pin."""
    lists = [settings["textdl"]["requirements"], *(settings["extras"][extra] for extra in extras)]
    lines = "\n".join([*lists, settings["lowest"]["requirements"]]).split("\n")
    return list({re.split("[<=>]", line)[0]: line.replace(">=", "==", 1) for line in lines if line}.values())


def install(*extras: str) -> None:
    """Make sure that .venv holds textdl and `extras`, as settings.ini describes them today."""
    settings = ConfigParser()
    settings.read(ROOT / "settings.ini", encoding="utf-8")
    oldest = settings["textdl"]["min_python"]
    if sys.version_info < tuple(map(int, oldest.split("."))):
        sys.exit(f"textdl needs Python {oldest} or newer, and this is {sys.version.split()[0]}.")
    wanted = hashlib.sha256((ROOT / "settings.ini").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in extras]
    if all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing into {VENV.name}. The first time takes a few minutes: PyTorch is large.", flush=True)
    if not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    ours = [".", *lowest_versions(settings, extras)] if IS_LOWEST else [f".[{','.join(extras)}]"]
    call(PYTHON, "-m", "pip", "install", "--quiet", "--editable", *ours)
    ask = "import sysconfig; print(ascii(sysconfig.get_path('purelib')))"
    packages = Path(ast.literal_eval(subprocess.check_output([PYTHON, "-c", ask], text=True)))
    (packages / "textdl_dev.pth").write_text(f"import sys; sys.path.append({str(ROOT / 'dev')!a})\n")
    for stamp in stamps:
        stamp.write_text(wanted)


def notebooks(patterns: list[str], benchmarks: bool = False) -> list[Path]:
    """The notebooks whose path contains one of `patterns`, or all of them."""
    paths = [path.relative_to(ROOT) for path in sorted((ROOT / "nbs").rglob("*.ipynb"))]
    paths = [path for path in paths if ".ipynb_checkpoints" not in path.parts and ("bench" in path.parts) == benchmarks]
    for pattern in patterns:
        if not any(Path(pattern).as_posix() in path.as_posix() for path in paths):
            sys.exit(f"No notebook matches {pattern!r}.")
    paths = [path for path in paths if any(Path(pattern).as_posix() in path.as_posix() for pattern in patterns or "/")]
    return paths or sys.exit("There are no notebooks.")


def run_notebooks(paths: list[Path], root: Path = ROOT, **env: str) -> None:
    slow_first = [path.as_posix() for path in sorted(paths, key=lambda path: "api" in path.parts)]
    call(PYTHON, "-m", "textdl_dev.runner", *slow_first, cwd=root, **TEST_ENV, **env)


def copy_sources(to: Path) -> None:
    shutil.copytree(ROOT / "nbs", to / "nbs")
    shutil.copy(ROOT / "pyproject.toml", to)


def use_exported_module(path: Path) -> None:
    """Rewrite a notebook so that its examples run the exported module, and not their own copy of its cells."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    if found := re.search(r"#\| default_exp ([\w.]+)", json.dumps(notebook)):
        load = f"vars(__import__('importlib').import_module('textdl.{found[1]}'.removesuffix('.__init__')))"
        names = f"{{k: v for k, v in {load}.items() if k[:2] != '__' or callable(v)}}"
        for cell in notebook["cells"]:
            if EXPORTED.match("".join(cell["source"])):
                cell["source"] = f"globals().update({names})"
        path.write_text(json.dumps(notebook), encoding="utf-8")


def modules(root: Path) -> dict[str, str]:
    return {p.relative_to(root).as_posix(): p.read_text(encoding="utf-8") for p in (root / "textdl").rglob("*.py")}


def setup(args: list[str]) -> None:
    """create .venv and install everything needed to work on textdl"""
    install(*DEV)


def demo(args: list[str]) -> None:
    """[--out DIR]  train on real speeches and predict three scores per paragraph"""
    install("demo")
    call(BIN / "textdl", "demo", *args, cwd=Path.cwd())


def test(args: list[str]) -> None:
    """[NAME...]  run every notebook, or those whose path contains a NAME"""
    install(*DEV)
    run_notebooks(notebooks(args))


def quick(args: list[str]) -> None:
    """the everyday tier: each module's own notebook, in about two minutes"""
    test(["nbs/api/", "guarantees/19_compatibility", *args])


def lowest(args: list[str]) -> None:
    """[NAME...]  the same in .venv-lowest, on the lowest versions that settings.ini allows"""
    test(args)


def coverage(args: list[str]) -> None:
    """run the tests against the exported package and report its line coverage"""
    install(*DEV)
    with tempfile.TemporaryDirectory() as scratch:
        root, paths = Path(scratch), notebooks(args)
        copy_sources(root)
        for path in paths:
            use_exported_module(root / path)
        data = str(root / ".coverage")
        run_notebooks(paths, root, COVERAGE_PROCESS_START=str(ROOT / "pyproject.toml"), COVERAGE_FILE=data)
        call(BIN / "coverage", "combine", "--quiet", COVERAGE_FILE=data)
        call(BIN / "coverage", "report", "--show-missing", COVERAGE_FILE=data)


def export(args: list[str]) -> None:
    """format and clean the notebooks, then export the package from them"""
    install(*DEV)
    call(BIN / "ruff", "check", "--fix-only", "--quiet", "nbs")
    call(BIN / "ruff", "format", "--quiet")
    call(BIN / "nbdev-clean")
    call(BIN / "nbdev-export")


def lint(args: list[str]) -> None:
    """ruff, mypy, and a check that the package is the export of the notebooks"""
    install(*DEV)
    call(BIN / "ruff", "check")
    call(BIN / "ruff", "format", "--check")
    call(BIN / "mypy")
    with tempfile.TemporaryDirectory() as scratch:
        copy_sources(Path(scratch))
        call(BIN / "nbdev-export", cwd=Path(scratch))
        drift = {name for name, _ in modules(Path(scratch)).items() ^ modules(ROOT).items()}
    if drift:
        sys.exit(
            f"These modules differ from their notebooks: {', '.join(sorted(drift))}.\n"
            "Run `python run.py export`, and delete any module whose notebook is gone."
        )


def bench(args: list[str]) -> None:
    """[PATH] [--only NAME...]  measure against the peers, on the speeches plus the .txt files under PATH"""
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("path", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", default=[])
    options = parser.parse_args(args)
    if options.path and not options.path.is_dir():
        sys.exit(f"{options.path} is not a folder.")
    install(*DEV, "bench")
    data = str(options.path.resolve()) if options.path else ""
    for path in notebooks(options.only, benchmarks=True):
        call(BIN / "nbdev-test", path, "--verbose", "--cell-timeout=0", "--ignore-fname=none", TEXTDL_BENCH_DATA=data)
    call(BIN / "jupyter", "execute", "--inplace", "nbs/benchmarks.ipynb")
    call(BIN / "nbdev-clean", "--fname", "nbs/benchmarks.ipynb")


def docs(args: list[str]) -> None:
    """build the site into _docs, check it and regenerate README.md (needs Quarto)"""
    if not shutil.which("quarto"):  # nbdev would try to download and install it
        sys.exit("Quarto is not on PATH. Install it from quarto.org, or from conda-forge.")
    install(*DEV)
    shutil.rmtree(ROOT / "_proc", ignore_errors=True)
    call(BIN / "nbdev-docs")
    call(PYTHON, "-m", "textdl_dev.built_site", "_docs")
    call(BIN / "nbdev-readme")
    readme = ROOT / "README.md"  # its links are relative to the site, and must lead to the notebooks instead
    text = re.sub(r"\]\((?:\./)?([\w/]+\.ipynb)\)", r"](nbs/\1)", readme.read_text(encoding="utf-8"))
    text = re.sub(r"\[(`[\w.]+`)\]\(\./api/[^)]+\)", r"\1", text)  # nbdev's links to names exist on the site only
    readme.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    commands = {
        command.__name__: command for command in (demo, test, quick, lowest, setup, lint, export, coverage, bench, docs)
    }
    name, *args = sys.argv[1:] or ["--help"]
    if name not in commands:
        print(__doc__, "", *(f"  python run.py {name:9}{f.__doc__}" for name, f in commands.items()), sep="\n")
        sys.exit(0 if name in ("-h", "--help") else 2)
    sys.stdout.reconfigure(errors="backslashreplace")  # a failure report may hold text that the console cannot show
    commands[name](args)


if __name__ == "__main__":
    main()
