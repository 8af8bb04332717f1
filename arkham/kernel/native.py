"""What lets the same source run interpreted, or compiled by mypyc. This module itself is never compiled."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["field_names", "is_compiled", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_):
        """Only the compiler reads it, so running needs no `mypy_extensions`."""
        return lambda kind: kind


def is_compiled() -> bool:
    return not str(import_module("arkham.kernel.driver").__file__).endswith(".py")


@cache
def field_names(kind: type) -> tuple[str, ...]:
    """The slots of a class and its bases. A compiled class lists them under another name."""
    slots = [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]
    return tuple(name for name in getattr(kind, "__mypyc_attrs__", slots) if not name.startswith("__"))
