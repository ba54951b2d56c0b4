"""Prints what the C++ headers make public and a program does not use, as libclang resolves it.

Usage: unlisted_cpp.py HEADERS PROGRAM. Each overload counts by itself, and a type must be written
once with its namespace.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index

HIDDEN = (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)
SCOPES = (
    CursorKind.CLASS_DECL,
    CursorKind.CLASS_TEMPLATE,
    CursorKind.ENUM_DECL,
    CursorKind.STRUCT_DECL,
    CursorKind.UNION_DECL,
)
NAMELESS = (
    CursorKind.CXX_ACCESS_SPEC_DECL,
    CursorKind.DESTRUCTOR,
    CursorKind.FRIEND_DECL,
    CursorKind.STATIC_ASSERT,
    CursorKind.TEMPLATE_NON_TYPE_PARAMETER,
    CursorKind.TEMPLATE_TYPE_PARAMETER,
)


def place(declaration: Cursor) -> tuple[str, int]:
    """Where it is written, which an instance shares with its template."""
    return str(declaration.location.file), declaration.location.offset


def public(declaration: Cursor, scope: str) -> Iterator[tuple[Cursor, str]]:
    """It and its members, with those that it inherits from a class in `detail`."""
    kind, name = declaration.kind, f"{scope}{declaration.displayname}"
    members = declaration.get_children()
    if declaration.access_specifier in HIDDEN or kind in NAMELESS or name == "boardray::detail":
        return
    if kind == CursorKind.NAMESPACE:
        for member in members:
            yield from public(member, f"{name}::")
    elif kind == CursorKind.CXX_BASE_SPECIFIER:
        for base in (it.referenced for it in members if it.kind.is_reference()):
            if base.kind in SCOPES and base.semantic_parent.spelling == "detail":
                for member in base.get_children():
                    yield from public(member, scope)
    elif kind.is_declaration() and not is_implied(declaration):
        yield declaration, name
        # The members of an iterator are the standard's, and a loop over it uses them.
        if kind in SCOPES and declaration.spelling != "iterator":
            for member in members:
                yield from public(member, f"{name}::")


def is_implied(declaration: Cursor) -> bool:
    """Whether a program uses it without naming it."""
    if declaration.kind == CursorKind.USING_DECLARATION:
        return bool(declaration.spelling == declaration.semantic_parent.spelling)
    if declaration.kind != CursorKind.CONSTRUCTOR:
        return False
    is_inherited = declaration.semantic_parent.semantic_parent.spelling == "detail"
    return bool(
        is_inherited or declaration.is_copy_constructor() or declaration.is_move_constructor()
    )


def main(headers: Path, program: Path) -> None:
    includes = [f"-include{header}" for header in sorted(headers.glob("*.hpp"))]
    unit = Index.create().parse(str(program), ["-std=c++17", f"-I{headers}", *includes])
    for problem in unit.diagnostics:
        if problem.severity >= Diagnostic.Error:
            sys.exit(str(problem))

    declared: dict[tuple[str, int], str] = {}
    used = set()
    for top in unit.cursor.get_children():
        file = Path(str(top.location.file))
        if file == program:
            uses = (part.referenced for part in top.walk_preorder())
            used |= {place(use) for use in uses if use is not None}
        elif file.suffix == ".hpp" and top.semantic_parent.spelling != "std":
            declared |= {place(it): name for it, name in public(top, "")}
    for where, name in declared.items():
        if where not in used:
            print(name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
