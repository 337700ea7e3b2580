"""A MkDocs hook. It gives the site the kits and other files outside docs/ that pages link to."""

import posixpath
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

_DOCS = Path(__file__).resolve().parents[1]
_LINK = re.compile(r"(?<=\]\()(?![a-z]+:)[^)#]+")


def _place_in_site(file: Path) -> str:
    if file.is_relative_to(_DOCS):
        return file.relative_to(_DOCS).as_posix()
    return f"project/{file.relative_to(_DOCS.parent).as_posix()}"


def _source(file: File) -> Path:
    return Path(file.abs_src_path or "")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    pages = [_source(page) for page in files.documentation_pages()]
    for page in pages:
        for link in _LINK.findall(page.read_text("utf-8")):
            target = (page.parent / link).resolve()
            if target.is_file() and _place_in_site(target) not in files.src_uris:
                files.append(
                    File.generated(config, _place_in_site(target), abs_src_path=str(target))
                )
                pages += [target] if target.suffix == ".md" else []
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    def relinked(link: re.Match[str]) -> str:
        target = (_source(page.file).parent / link[0]).resolve()
        return posixpath.relpath(_place_in_site(target), posixpath.dirname(page.file.src_uri))

    return _LINK.sub(relinked, markdown)
