"""NumPy as `np`, which is imported only when something of it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["NDArray", "np"]


class _Lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # tools that look through modules ask for such names
            raise AttributeError(name)
        value = getattr(import_module(self._module), name)
        setattr(self, name, value)
        return value

    def __getitem__(self, dtype: object) -> Any:
        """Stands for `NDArray[dtype]`, in a program that evaluates annotations."""
        return self.NDArray[dtype]


if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
else:
    np, NDArray = _Lazy("numpy"), _Lazy("numpy.typing")
