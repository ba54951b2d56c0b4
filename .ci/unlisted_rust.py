"""Prints what rustdoc shows of the crates and a program does not use.

Usage: unlisted_rust.py RUSTDOC_JSON... <WARNINGS. The warnings are rustc's JSON for the program,
against crates that are deprecated as a whole: one for each use, with the name as it resolved.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Item = dict[str, Any]


def ids(value: Any) -> Iterator[int]:
    """The items that a module, a type, a variant or a trait holds, whatever its shape."""
    if isinstance(value, dict):
        for key in ("items", "variants", "fields", "tuple", "kind", "plain", "struct"):
            yield from ids(value.get(key))
    elif isinstance(value, list):
        yield from (it for it in value if it is not None)


def public(index: dict[str, Item], number: int, scope: str, alias: str = "") -> Iterator[str]:
    """The path of an item and of each of its members. A hidden item is not in the index."""
    item = index[str(number)]
    ((kind, inner),) = item["inner"].items()
    if kind == "use":
        if str(inner["id"]) not in index:
            if inner["source"] != "boardray_core":
                yield f"{scope}::{inner['name']}"
        elif inner["is_glob"]:
            for member in ids(*index[str(inner["id"])]["inner"].values()):
                yield from public(index, member, scope)
        else:
            yield from public(index, inner["id"], scope, inner["name"])
        return
    path = f"{scope}::{alias or item['name']}" if scope else "boardray"
    if kind != "module":
        yield path
    if kind in ("module", "struct", "union", "enum", "variant", "trait"):
        blocks = (index[str(it)]["inner"]["impl"] for it in inner.get("impls", []))
        for holder in [inner, *(block for block in blocks if block["trait"] is None)]:
            for member in ids(holder):
                # A variant's numbered fields have no names of their own.
                if kind != "variant" or not index[str(member)]["name"].isdigit():
                    yield from public(index, member, path)


def used(warnings: Iterable[str]) -> Iterator[str]:
    """`a::<impl b::T>::f` and `b::T::<U>::f` are both `b::T::f`."""
    for warning in map(json.loads, warnings):
        if found := re.match(r"use of deprecated ([a-z ]+) `(.*?)`", warning["message"]):
            path = re.sub(r"(::)?<.*>", "", re.sub(r".*<impl (.*)>::", r"\1::", found[2]))
            if found[1] == "function":
                # One that is exported under another name is reported under its first.
                line = warning["spans"][0]["text"][0]
                written = line["text"][line["highlight_start"] - 1 : line["highlight_end"] - 1]
                path = f"{path.rpartition('::')[0]}::{written.split('::<')[0].split('::')[-1]}"
            yield path


def main(files: list[str]) -> None:
    names: set[str] = set()
    for file in files:
        crate = json.loads(Path(file).read_text())
        names.update(public(crate["index"], crate["root"], ""))
    for name in sorted(names - set(used(sys.stdin))):
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
