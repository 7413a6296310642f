"""Reference material that is read off the package when the site is built: signatures, flags and error messages."""

import argparse
import ast
import doctest
import html
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import textdl
from textdl.cli import _parser
from textdl.public import comments_in

IMPORTS = {
    "pd": "import pandas as pd",
    "Path": "from pathlib import Path",
    "DataLoader": "from torch.utils.data import DataLoader",
    "AWD_LSTM": "from fastai.text.all import AWD_LSTM",
    "DataBlock": "from fastai.text.all import ColReader, DataBlock",
}
FASTAI_CALLS = re.compile(r"(before|after)_\w+|new_empty|get_idxs|to_detach")  # and users do not
FROM_FACTORIES = "Corpus", "Scorer", "TextDataLoaders", "Interpretation"  # users do not call these classes


def public_object(name: str) -> Any:
    owner, _, member = name.partition(".")
    return getattr(getattr(textdl, owner), member) if member else getattr(textdl, owner)


def members_of(name: str) -> list[str]:
    "The documented methods and properties of a public class, as `Class.member`."
    cls = public_object(name)
    ours = [base for base in getattr(cls, "__mro__", ()) if base.__module__.startswith("textdl")]
    members = {key: value for base in reversed(ours) for key, value in vars(base).items() if not key.startswith("_")}
    documented = (key for key, value in members.items() if hasattr(value, "__get__") and value.__doc__)
    return [f"{name}.{key}" for key in documented if not FASTAI_CALLS.fullmatch(key)]


def _function_of(name: str) -> Any:
    "What takes the arguments, if anything of ours does."
    thing = public_object(name)
    function = thing.__init__ if isinstance(thing, type) else thing
    is_ours = inspect.isfunction(getattr(function, "__func__", function)) and function.__module__.startswith("textdl")
    return function if is_ours and name not in FROM_FACTORIES else None


def _parameters(function: Any) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.replace(annotation=parameter.empty) for parameter in parameters if parameter.name != "self"]


def _doc(name: str) -> str:
    "The docstring, less the arguments that `public` adds to it."
    function = _function_of(name)
    added = [f"{argument}: {comment}" for argument, comment in comments_in(function).items()] if function else []
    return "\n".join(line for line in inspect.getdoc(public_object(name)).splitlines() if line not in added)


def unexplained(name: str) -> list[str]:
    "The arguments that have no comment, and that the docstring does not name either."
    if (function := _function_of(name)) is None:
        return []
    names = [parameter.name for parameter in _parameters(function)]
    return [one for one in names if one not in comments_in(function) and not re.search(f"`{one}[`=]", _doc(name))]


def example_of(name: str) -> tuple[str, list[doctest.Example]]:
    "The example in a docstring, and the imports that it needs."
    steps = doctest.DocTestParser().get_examples(_doc(name))
    nodes = ast.walk(ast.parse("".join(step.source for step in steps)))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    imports = [line for word, line in IMPORTS.items() if word in used]
    return "\n".join([*imports, f"from textdl import {', '.join(sorted(used & set(textdl.__all__)))}"]), steps


def _table(header: list[str], rows: list[list[str]], widths: list[int]) -> str:
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _escaped(text: str) -> str:
    "Plain text, with code between backticks, as Markdown."
    return re.sub(r"""(`[^`]+`)|([\\*_|<\[@$"']|-(?=-))""", lambda found: found[1] or f"\\{found[2]}", text)


def entry_of(name: str) -> str:
    "The heading, prose, example and table of arguments of a public name, in Markdown."
    function = _function_of(name)
    parts = [f"### {name} {{#{name.lower()} .public-name}}"]
    if function:
        parts.append(f"```python\n{name}{inspect.Signature(_parameters(function))}\n```")
    parts += [piece.strip() for piece in doctest.DocTestParser().parse(_doc(name)) if isinstance(piece, str)]
    imports, steps = example_of(name)
    if steps:
        code = "".join(step.source + re.sub(r"(?m)^(?=.)", "# ", step.want) for step in steps)
        parts.append(f"```python\n{imports}\n\n{code}```")
    if function and (comments := comments_in(function)):
        defaults = {one.name: f"`{one.default!r}`" for one in _parameters(function) if one.default is not one.empty}
        rows = [[f"`{one}`", defaults.get(one, ""), _escaped(comment)] for one, comment in comments.items()]
        parts.append(_table(["Argument", "Default", "Meaning"], rows, [20, 15, 65]))
    return "\n\n".join(filter(None, parts))


def commands() -> dict[str, argparse.ArgumentParser]:
    [choice] = (action for action in _parser()._actions if isinstance(action, argparse._SubParsersAction))
    return dict(choice.choices)


def flags_of(command: argparse.ArgumentParser) -> list[argparse.Action]:
    return [action for action in command._actions if action.dest != "help"]


def command_tables() -> str:
    "A section for each command, with all its flags."
    sections = []
    for name, command in commands().items():
        formatter = command._get_formatter()
        rows = [
            [f"`{formatter._format_action_invocation(flag)}`", _escaped(formatter._expand_help(flag))]
            for flag in flags_of(command)
        ]
        needed = [f"`{flag.option_strings[0]}`" for flag in flags_of(command) if flag.required and flag.option_strings]
        about = f"{command.description.capitalize()}." + (f" It needs {', '.join(needed)}." if needed else "")
        sections += [f"## textdl {name} {{#{name}-flags}}", about, _table(["Flag", "Meaning"], rows, [35, 65])]
    return "\n\n".join(sections)


def _wording(node: ast.expr) -> str:
    "A message, with an ellipsis for whatever is filled in."
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_wording, node.values))
    if isinstance(node, ast.BinOp):
        return _wording(node.left) + _wording(node.right)
    return str(node.value) if isinstance(node, ast.Constant) else "…"


def _messages_in(path: Path) -> Iterator[tuple[str, str]]:
    "The cause and the remedy of each error that a module makes."
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and re.fullmatch(r"(Input|Corpus|Write|Worker)Error|BadExample", _called(node)):
            cause, remedy, *_ = *(re.sub("…+", "…", _wording(argument)) for argument in node.args), "", ""
            if len(re.findall(r"\w+", cause)) > 2:
                yield cause, remedy.strip("…")


def _called(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""


TOPICS = {
    "Reading files": "sources",
    "Tokenizers and chats": "tokens",
    "Corpora": "stores building curation corpus",
    "Batches": "packing batches",
    "Tables and labels": "tables",
    "Models and scorers": "models scoring",
    "fastai": "learn",
}


def error_lists() -> str:
    "Every error's cause with its remedy, by topic."
    package = Path(textdl.__file__).parent
    topic_of = {layer: topic for topic, layers in TOPICS.items() for layer in layers.split()}
    messages: dict[str, set[tuple[str, str]]] = {topic: set() for topic in [*TOPICS, "Others"]}
    for path in package.rglob("*.py"):
        messages[topic_of.get(path.relative_to(package).parts[0], "Others")].update(_messages_in(path))
    sections = []
    for topic, found in messages.items():
        items = "\n".join(f"<dt>{html.escape(cause)}</dt><dd>{html.escape(fix)}</dd>" for cause, fix in sorted(found))
        items = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", items)
        sections.append(f'## {topic}\n\n```{{=html}}\n<dl class="messages">\n{items}\n</dl>\n```')
    return "\n\n".join(sections)
