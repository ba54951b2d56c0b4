# maturin generates this module, with the declarations that cbindgen reads from the Rust source.
from typing import Any

ffi: Any
lib: Any
