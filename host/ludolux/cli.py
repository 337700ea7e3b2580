"""The `ludolux` command. Each public module in `ludolux.commands` is one subcommand."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Annotated, Any

import typer

from ludolux import commands
from ludolux.console import err
from ludolux.errors import UserError
from ludolux_firmware import VERSION

_HELP: dict[str, Any] = {"help_option_names": ["-h", "--help"]}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"ludolux {VERSION}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The laptop companion of the Ludolux game board. Start with `ludolux play`."""


def command_names() -> list[str]:
    modules = pkgutil.iter_modules(commands.__path__)
    return [module.name for module in modules if not module.name.startswith("_")]


def build(arguments: list[str]) -> Any:
    """The command line. Only the subcommand that is asked for is imported, for a quick start."""
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings=_HELP,
    )
    names = command_names()
    wanted = [name for name in names if name in arguments[:1]] or names
    modules = {name: importlib.import_module(f"ludolux.commands.{name}") for name in wanted}
    for panel in (commands.PLAY, commands.RECORDS, commands.BUILD):
        for name, module in modules.items():
            if panel == module.PANEL and isinstance(module.run, typer.Typer):
                app.add_typer(module.run, name=name, rich_help_panel=panel)
            elif panel == module.PANEL:
                app.command(name, rich_help_panel=panel)(module.run)
    group: Any = typer.main.get_command(app)
    found = [group]
    for command in found:
        found += getattr(command, "commands", {}).values()
        for option in command.get_params(typer.Context(command, **_HELP)):
            if getattr(option, "is_flag", False):
                option.metavar = ""  # Typer would list a flag as if it took a value.
    return group


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0 for success, 1 for bad input or a fault, 2 for bad usage and 130 for Ctrl-C."""
    # The default of 700 slows a large library, and 100,000 would hold up a live move for 60 ms.
    gc.set_threshold(10_000)
    # Windows would write to a file or a pipe in a code page that lacks most of the world's letters.
    encoding = "utf-8" if sys.platform == "win32" else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        # Only when it reads the arguments itself does Typer expand *.ludo for Windows' shells.
        build(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="ludolux")
    except UserError as error:
        err.print(str(error), style="red")
        sys.exit(1)
    except OSError as error:
        err.print(": ".join(map(str, filter(None, (error.filename, error.strerror or error)))))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        from ludolux.installed import fault_in_play

        if not (fault := fault_in_play(error)):
            raise
        err.print(f"Stopped, because {fault}.\nMend its package, or uninstall it.", style="red")
        sys.exit(1)
