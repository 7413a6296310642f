"""How the site's pages are laid out. pyproject.toml makes this the last step of the docs build."""

import re
from pathlib import Path

import yaml
from fastcore.nbio import mk_cell

import textdl
from textdl_dev.reference import command_tables, entry_of, error_lists, members_of

NBS = Path(__file__).resolve().parents[2] / "nbs"
INTERNAL = """::: {.callout-note appearance="simple"}
**Internal.** This page explains how textdl works. Its names are not part of the public API, and may change.
:::"""
OWN_LINK = re.compile(r"\[`([\w.]+)`\]\(/*api/[\w/]+\.html#[\w.]+\)")
HOW = "## How it works {#internals}\n\nWhat follows is internal. Its names may change."
GENERATED = {"<!-- flags -->": command_tables, "<!-- errors -->": error_lists}
TESTS = """::: {.callout-note appearance="simple"}
The example under a name runs as pasted. The cells after it are this page's tests. They use the names in its source, and
helpers such as `scratch` and `raises`, so run those in the notebook.
:::"""


def listed(section: str) -> list[Path]:
    "The pages under one section of the sidebar."

    def pages(entry):
        if isinstance(entry, str):
            return [NBS / entry]
        return [page for child in entry["contents"] for page in pages(child)]

    sidebar = yaml.safe_load((NBS / "sidebar.yml").read_text(encoding="utf-8"))["website"]["sidebar"]["contents"]
    return pages(next(entry for entry in sidebar if isinstance(entry, dict) and entry["section"] == section))


def page_of(name: str) -> Path:
    "The notebook that defines a public name."
    module = getattr(textdl, name).__module__.removeprefix("textdl.")
    directive = f'#| default_exp {module}"'
    return next(page for page in (NBS / "api").rglob("[0-9]*.ipynb") if directive in page.read_text(encoding="utf-8"))


def _if_public(link: re.Match) -> str:
    "nbdev links any word that some module defines, such as the argument `cache` to the command of that name."
    is_public = link[1].partition(".")[0] in textdl.__all__
    return link[0] if is_public or link[1][0].isupper() else f"`{link[1]}`"


def placed_in(cell) -> str | None:
    "The name that a `show_doc` cell shows."
    found = re.search(r"(?m)^show_doc\(([\w.]+)", cell.source or "") if cell.cell_type == "code" else None
    return found and found[1]


class ReferencePages:
    """An nbdev processor. A notebook must define things before it uses them, and a reader wants the reverse.

    So a public page gets its signatures and examples first, with their source folded, and its internals after.
    Other pages are marked as internal. Only public names get a signature; the rest get a place for links to land.
    """

    def __init__(self, nb) -> None:
        self.nb = nb

    def _with_signatures(self) -> tuple[list, int | None]:
        "The cells with each public name's entry above its source, and the place of the first such entry."
        cells, source_at, first = [], 0, None
        by_hand = [placed_in(cell) for cell in self.nb.cells if placed_in(cell) and not getattr(cell, "has_sd", False)]
        for cell in self.nb.cells:
            name = placed_in(cell)
            if name is None:
                source_at = len(cells)
                cells.append(source := cell)
            elif not getattr(cell, "has_sd", False):
                others = members_of(name.partition(".")[0]) if name == by_hand[-1] else []
                names = [name, *(member for member in others if member not in by_hand)]
                cells.append(mk_cell("\n\n".join(map(entry_of, names)), "markdown"))
            elif name not in textdl.__all__:  # nbdev has added this cell, after the name's source
                cells.insert(source_at, mk_cell(f'<div id="{name.lower()}"></div>', "markdown"))
                source_at += 1
            else:
                others = [] if set(by_hand) & set(members_of(name)) else members_of(name)
                notes = [TESTS] if first is None else []
                entries = [entry_of(name), *notes, *map(entry_of, others)]
                cells.insert(source_at, mk_cell("\n\n".join(entries), "markdown"))
                first = source_at if first is None else first
                source_at += 1
                source.source = source.source.replace("#| code-fold: show", "#| code-fold: true")
        return cells, first

    def begin(self) -> None:
        path = Path(self.nb.path_).resolve()
        cells, first = self._with_signatures()
        for cell in cells:
            if cell.cell_type == "markdown":
                cell.source = OWN_LINK.sub(_if_public, cell.source)
                cell.source = GENERATED[cell.source]() if cell.source in GENERATED else cell.source
        if path in listed("Internals"):
            cells.insert(1, mk_cell(INTERNAL, "markdown"))
        elif first is not None:
            is_source = [cell.cell_type == "code" and bool(cell.source) for cell in cells]
            intro, start = self._section_start(cells, is_source.index(True)), self._section_start(cells, first)
            if intro < start:
                cells = [*cells[:intro], *cells[start:], mk_cell(HOW, "markdown"), *cells[intro:start]]
        self.nb.cells = cells

    @staticmethod
    def _section_start(cells: list, at: int) -> int:
        "Where the prose that leads up to `cells[at]` starts. The page's own introduction does not count."
        while (cells[at - 1].source or "").startswith("<div id="):
            at -= 1
        before = cells[at - 1]
        return at - 1 if before.cell_type == "markdown" and before.idx_ > 2 else at
