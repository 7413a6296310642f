"""How the reference pages are laid out."""

import re
from typing import Any

from fastcore.nbio import mk_cell

import textdl


class PublicSignatures:
    "An nbdev processor: put the public signatures of a cell above it, in the order of its source."

    def __init__(self, nb: Any) -> None:
        self.nb = nb

    def begin(self) -> None:
        cells: list[Any] = []
        source_at = 0
        for cell in self.nb.cells:
            if getattr(cell, "has_sd", False):  # nbdev adds these after their source, last name first
                name = re.findall(r"show_doc\((.+)\)", cell.source)[0]
                anchor = mk_cell(f'<div id="{name.lower()}"></div>', "markdown")
                cells.insert(source_at, cell if name in textdl.__all__ else anchor)
            else:
                source_at = len(cells)
                cells.append(cell)
        self.nb.cells = cells
