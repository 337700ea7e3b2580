"""The manual's commands, links and examples are true. Its prose is free."""

import doctest
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ludolux import cli
from ludolux.records import parse_record
from support.cli import CONFORMANCE, ludolux

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md"), *ROOT.glob("hardware/*/README.md")])
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def fenced(page, kind=r"\w*"):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [text for found, text in blocks if re.fullmatch(kind, found)]


def examples(kind):
    found = [text for page in PAGES for text in fenced(page, kind)]
    assert found
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def words(pages):
    return sum(len(page.read_text("utf-8").split()) for page in pages)


@every_page
def test_it_names_only_real_commands_options_and_targets(page):
    spans = re.findall(r"`([^`\n]+)`", page.read_text("utf-8"))
    commands = cli.build([]).commands
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    for span in spans + "\n".join(fenced(page)).splitlines():
        if match := re.match(r"ludolux ([a-z]+)([^#|>]*)", span):
            command = commands[match[1]]
            if hasattr(command, "commands") and match[2].split():
                command = command.commands[match[2].split()[0]]
            known = {flag for one in command.params for flag in one.opts + one.secondary_opts}
            flags = re.findall(r"(?<![\w-])--[a-z0-9-]+", match[2])
            assert set(flags) <= known | {"--help"}, span
        elif span.startswith("make "):
            assert shlex.split(span)[1] in targets, span


@every_page
def test_its_links_lead_somewhere(page):
    for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"


def test_the_source_names_only_real_pages():
    folders = "firmware", "host", "shared_engine", "hardware"
    files = [ROOT / "Makefile", *(file for one in folders for file in (ROOT / one).rglob("*.py"))]
    named = {
        page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))
    }
    assert {page for page in named if not (ROOT / page).exists()} == set()


def test_the_files_that_the_contributing_guide_names_exist():
    named = re.findall(
        r"`([\w./]+\.(?:py|yml|toml))`", (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    )
    bases = ROOT, ROOT / "firmware" / "ludolux_firmware", ROOT / "host" / "ludolux"
    assert [name for name in named if not any((base / name).exists() for base in bases)] == []


def test_the_example_records_read():
    assert all(parse_record(text, "example").lines for text in examples("ludo"))


def test_the_example_traces_give_what_they_expect(tmp_path):
    for text in examples("trace"):
        (tmp_path / "example.trace").write_text(text)
        assert ludolux("trace", "play", tmp_path / "example.trace").status == 0


def test_the_commands_marked_as_shell_examples_run_on_a_library(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CONFORMANCE / "records" / "senet-game-0.ludo", "game.ludo")
    ludolux("add", "game.ludo")
    for line in "".join(examples("sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert (program, ludolux(*arguments).status) == ("ludolux", 0), line


def test_the_engines_example_runs():
    failed, tried = doctest.testfile(str(DOCS / "reference" / "design.md"), False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_command_reference_is_what_make_manual_writes():
    tool = runpy.run_path(str(DOCS / "tools" / "commands.py"))
    assert tool["PAGE"].read_text("utf-8") == tool["text"]()


def test_the_manual_stays_short():
    first = ("try-it", "build-the-starter", "play-senet")
    assert words([ROOT / "README.md", *(DOCS / "guide" / f"{name}.md" for name in first)]) <= 2500
    assert words((DOCS / "guide").glob("*.md")) <= 10_000
    assert words(DOCS.rglob("*.md")) <= 26_000


def test_it_builds_into_a_site_with_a_search_that_asks_no_other_host(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    pages = "".join(page.read_text("utf-8") for page in tmp_path.rglob("*.html"))
    assert "BOOTSEL" in (tmp_path / "search" / "search_index.json").read_text("utf-8")
    assert (tmp_path / "project" / "hardware" / "kits" / "starter" / "breadboard.svg").exists()
    assert not re.findall(r'<(?:script|link|img)[^>]*(?:src|href)="(?:https?:)?//', pages)
