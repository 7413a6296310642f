"""Finishes the site that Quarto has built, and checks it: `python -m textdl_dev.built_site FOLDER`."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import lxml.html

import textdl
from textdl_dev.reference import commands, flags_of, members_of, unexplained

FOR_WIDGETS = re.compile(r"<script[^>]*(/jquery@|/requirejs@|>define\('jquery').*?</script>")  # added beside any table
HEADINGS = "h2", "h3", "h4"
COMMANDS_PAGE = "api/cli/main.html"
Pages = dict[str, Any]  # by their address


def words_of(element: Any) -> str:
    return " ".join(element.text_content().split())


def finished(path: Path) -> Any:
    "Remove the scripts that no page needs, put each table in a box that scrolls, and parse the page."
    page = FOR_WIDGETS.sub("", path.read_text(encoding="utf-8"))
    page = re.sub(r"(?s)<table\b.*?</table>", r'<div class="table-responsive" tabindex="0">\g<0></div>', page)
    path.write_text(page, encoding="utf-8")
    return lxml.html.fromstring(page)


def search_entries(address: str, page: Any) -> Iterator[dict[str, Any]]:
    """One for the page, each heading and each error message, with prose and no code.

    Quarto's own index lacks some headings, and ranks a page's source above the name that it defines.
    """
    title = page.xpath("string(//main//h1)")
    crumbs = [words_of(crumb) for crumb in page.xpath("//main//li[contains(@class, 'breadcrumb-item')]")]

    def entry(href: str, section: str, parts: list[Any], title: str = title) -> dict[str, Any]:
        text = " ".join(map(words_of, parts))
        return {
            "objectID": href + section,
            "href": href,
            "title": title,
            "section": section,
            "text": text,
            "crumbs": crumbs,
        }

    prose = "*[self::p or self::ul or self::ol or contains(@class, 'table-responsive')]"
    yield entry(address, "", page.xpath(f"//main//div[@class='description'] | //main/{prose}"))
    for section in page.xpath("//main//section[@id]"):
        href = f"{address}#{section.get('id')}"
        heading = words_of(next(section.iter(*HEADINGS)))
        yield entry(href, heading, section.xpath(prose), heading if "public-name" in section.classes else title)
        for cause in section.xpath("dl[@class='messages']/dt"):
            yield entry(href, words_of(cause), [cause, cause.getnext()])


def broken_links(site: Path, pages: Pages) -> Iterator[str]:
    "Links to a page or a heading that is not there, and links that were left as Markdown."
    anchors = {site / address: set(page.xpath("//@id")) for address, page in pages.items()}
    for address, page in pages.items():
        for link in {link for link in page.xpath("//a/@href") if ":" not in link}:
            file, _, anchor = link.partition("#")
            target = ((site / address).parent / file).resolve() if file else site / address
            if not target.exists() or (anchor and anchor not in anchors[target]):
                yield f"{address}: the link to {link} is broken"
        for link in re.findall(r"\]\(([\w./]+\.html[^)]*)\)", page.text_content()):
            yield f"{address}: the link to {link} is not one (nbdev links a name in backticks by itself)"


def from_other_hosts(site: Path, pages: Pages) -> Iterator[str]:
    "Scripts, styles, fonts and images that a reader's browser would fetch from elsewhere."
    fetched = {address: page.xpath("//@src | //link/@href") for address, page in pages.items()}
    for sheet in site.rglob("*.css"):
        fetched[sheet.name] = re.findall(r"""(?:@import|url\()\s*["']?([^"')]+)""", sheet.read_text(encoding="utf-8"))
    for address, links in fetched.items():
        yield from (f"{address}: {link} is on another host" for link in links if re.match("(https?:)?//", link))


def hard_to_find(site: Path, pages: Pages) -> Iterator[str]:
    "Headings that a search would not find, pictures that a screen reader could not, and tutorials that lead nowhere."
    index = json.loads((site / "search.json").read_text(encoding="utf-8"))
    indexed = {(entry["href"].partition("#")[0], entry["section"] or entry["title"]) for entry in index}
    for address, page in pages.items():
        for heading in page.find(".//main").iter("h1", *HEADINGS):
            if (address, words_of(heading)) not in indexed:
                yield f"{address}: the heading {words_of(heading)!r} is not in the search index"
        if page.xpath("//main//img[not(normalize-space(@alt))]"):
            yield f"{address}: a picture has no alt text. Give its cell a `#| fig-alt:`"
        if address.startswith("tutorials/") and not page.xpath("//div[contains(@class, 'nav-page-next')]/a"):
            yield f"{address}: there is no link to the next page"


def not_explained(pages: Pages) -> Iterator[str]:
    "Public names that have no entry, and arguments and flags that have no explanation."
    entries = {name for page in pages.values() for name in page.xpath("//section[contains(@class, 'public-name')]/@id")}
    for name in (one for public in textdl.__all__ for one in [public, *members_of(public)]):
        if name.lower() not in entries:
            yield f"{name} has no entry"
        yield from (f"{name}: the argument {argument} is not explained" for argument in unexplained(name))
    for name, command in commands().items():
        rows = pages[COMMANDS_PAGE].xpath(f"//section[@id='{name}-flags']//tbody/tr")
        explained = {words_of(flag).split()[0].rstrip(",") for flag, meaning in rows if words_of(meaning)}
        for flag in flags_of(command):
            if (word := [*flag.option_strings, flag.dest][0]) not in explained:
                yield f"textdl {name}: {word} is not explained"


def main(site: Path) -> None:
    pages = {path.relative_to(site).as_posix(): finished(path) for path in sorted(site.rglob("*.html"))}
    index = [entry for address, page in pages.items() for entry in search_entries(address, page)]
    (site / "search.json").write_text(json.dumps(index), encoding="utf-8")
    faults = [*broken_links(site, pages), *from_other_hosts(site, pages), *hard_to_find(site, pages)]
    sys.exit("\n".join(sorted([*faults, *not_explained(pages)])) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
