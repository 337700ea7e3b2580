"""The names that MicroPython's compiler knows, so that the same source runs on CPython.

Viper's integers and pointers are machine words, while CPython's are not. A kernel gives the same
answer everywhere if its tables are unsigned, its values stay under 2**30, and each pointer
matches its array's width.

`override` marks a method that replaces a hook, so that the type checker finds a misspelt one.
"""

__all__ = ("const", "micropython", "override", "ptr8", "ptr16", "ptr32")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ParamSpec, TypeVar

    from typing_extensions import override

    _Arguments = ParamSpec("_Arguments")
    _Value = TypeVar("_Value")
    ptr8: Any
    ptr16: Any
    ptr32: Any

    def const(value: _Value) -> _Value: ...

    class micropython:
        @staticmethod
        def viper(function: Callable[_Arguments, _Value]) -> Callable[_Arguments, _Value]: ...

else:

    def _same(value: object) -> object:
        return value

    const = override = ptr8 = ptr16 = ptr32 = _same

    class micropython:
        viper = staticmethod(_same)
