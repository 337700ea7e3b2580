"""Modules that are stored end to end are imported as if each were a file."""

import pytest

from ludolux.pico import compiler, joining

SOURCES = {
    "top.__init__": "NAME = 'top'",
    "top.menu": "NAME = 'menu'",
    "top.small_menu": "from . import menu\nNAME = 'small ' + menu.NAME",
    "top.bare.deep.end": "NAME = __name__",
}


@pytest.fixture(scope="module")
def run(micropython, tmp_path_factory):
    folder, modules = tmp_path_factory.mktemp("joined"), {}
    for name, text in SOURCES.items():
        (folder / "source.py").write_text(text)
        modules[name] = compiler._compile(folder / "source.py", text.encode(), "x64")
    files = compiler.stored(modules, "x64")
    compiler.write_files(files, folder)
    path = f"{folder}/lib:{joining.MOUNT}"
    return lambda code: micropython("-c", f"import ludolux_engine\n{code}", path=path).strip()


@pytest.mark.parametrize(
    ("module", "name"),
    [("top", "top"), ("top.small_menu", "small menu"), ("top.bare.deep.end", "top.bare.deep.end")],
)
def test_each_module_is_found(run, module, name):
    assert run(f"import {module}\nprint({module}.NAME)") == name


@pytest.mark.parametrize("module", ["other", "top.men", "top.enu", "top.bare.menu", "top.menu.x"])
def test_a_missing_module_is_an_import_error_and_leaves_nothing_behind(run, module):
    code = f"import sys\ntry: import {module}\nexcept ImportError: print({module!r} in sys.modules)"
    assert run(code) == "False"


def test_micropythons_own_modules_are_not_hidden(run):
    assert run("import json\nprint(json.dumps([1]))") == "[1]"
