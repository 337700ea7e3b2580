"""The board's viper kernels, compiled for the laptop by Numba from the very same source."""

import importlib.util
import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from ludolux.errors import UserError

Function = TypeVar("Function", bound=Callable[..., Any])


def require_lab(purpose: str) -> None:
    """Raise a UserError that says what to install, if the `lab` extra is missing."""
    if not all(importlib.util.find_spec(name) for name in ("numba", "numpy")):
        command = f'{sys.executable} -m pip install -e ".[lab]"'
        raise UserError(f"{purpose} needs Numba. In Ludolux's folder, run: {command}")


def jit(function: Function, **options: Any) -> Function:
    """`function`, to be compiled when it is first called."""
    import numba

    return cast(Function, numba.njit(function, **options))


@cache
def compiled(kernel: ModuleType) -> Any:
    """A twin of a module of viper functions. The module itself is left as it is.

    The functions must take their buffers as `ptr` arguments, and call only each other.
    """
    twin = ModuleType(kernel.__name__)
    vars(twin).update(vars(kernel))
    for name, function in vars(kernel).items():
        if isinstance(function, FunctionType) and function.__module__ == kernel.__name__:
            # Viper allocates nothing, so Numba need not count references (_nrt).
            setattr(twin, name, jit(FunctionType(function.__code__, vars(twin)), _nrt=False))
    return twin
