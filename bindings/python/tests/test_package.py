"""What is installed, and its manual."""

import doctest
import inspect
import pickle
import pydoc
import re
import subprocess
import sys
import typing
from functools import reduce
from importlib import metadata, resources
from pathlib import Path

import pytest

import boardray
from boardray import chess, othello

ROOT = Path(__file__).parents[3]
MANUAL = ROOT / "docs" / "python.md"
HEADER = (ROOT / "include" / "boardray.h").read_text()


def test_the_package_has_the_crates_version_and_is_typed():
    version = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[1]
    assert boardray.__version__ == metadata.version("boardray") == version
    assert boardray.backend() in ("avx512", "avx2", "sse2", "neon", "portable")
    assert resources.files("boardray").joinpath("py.typed").is_file()


# The C functions that have another name in Python.
RENAMED = {
    "version": "__version__",
    "status_message": "Error",
    "status_name": "Error.cause",
    "direction_name": "othello.Explanation.__str__",
    "othello_verdict_name": "othello.Verdict",
    "othello_bits_canonical_move": "othello.canonical_move",
    "othello_bits_canonical_move_batch": "othello.canonical_move",
    "leetcode_check_move": "check_move",
    "leetcode_rook_captures": "num_rook_captures",
    "othello_table_size": "othello.Position.solve",
    "othello_solve": "othello.Position.solve",
    "othello_solve_outcome": "othello.Position.solve_outcome",
    "othello_solve_moves": "othello.Position.solve_moves",
    "othello_best_line": "othello.Position.best_line",
    "othello_bits_solve_batch": "othello.solve_batch",
    "othello_review": "othello.Game.review",
    "othello_playouts": "othello.Position.playouts",
    "inverse_symmetry": "othello.inverse_symmetry",
    "random_square_batch": "othello.random_square_batch",
    "transform_board": "othello.transform_boards",
    "transform_board_batch": "othello.transform_boards",
    "transform_mask": "othello.transform",
    "transform_mask_batch": "othello.transform",
    "transform_square": "othello.transform_squares",
    "transform_square_batch": "othello.transform_squares",
    "othello_bits_canonical": "othello.canonical",
    "othello_bits_canonical_batch": "othello.canonical",
    "othello_bits_planes_batch": "othello.planes",
    "othello_canonical": "othello.Position.canonical",
    "othello_canonical_batch": "othello.canonical_boards",
    "othello_game_board": "othello.Game.end",
    "othello_game_positions": "othello.Games.positions",
    "othello_read_any": "othello.read_games",
    "othello_read_game": "othello.read_games",
    "othello_read_position": "othello.read_positions",
    "othello_write_game": "othello.Game.format",
    "othello_explain_svg": "othello.Explanation._repr_svg_",
    "chess_read_position": "chess.read_positions",
    "chess_parse_rook_input": "num_rook_captures",
    "othello_game_normalize": "othello.Game.normalize",
    "othello_game_play": "othello.Game.play",
    "othello_game_undo": "othello.Game.undo",
    "othello_parse_notes": "othello.parse_game",
    "othello_parse_tags": "othello.parse_game",
    "othello_write_annotated": "othello.Game.format",
    "reader_notes": "othello.Game.format",
    "reader_set_format": "othello.read_games",
    "reader_place": "RecordError",
    "reader_tag": "othello.Game.tags",
    "reader_tags": "othello.Game.tags",
    "reader_text": "othello.Game.format",
    "othello_verdict_message": "othello.Verdict.message",
}


def python_name(c_name):
    return RENAMED.get(c_name) or re.sub(r"^(othello|chess)_(grid_)?", r"\1.", c_name)


def exists(name):
    def member(owner, part):
        is_public = part in getattr(owner, "__all__", [part]) or part == "__version__"
        return inspect.getattr_static(owner, part, None) if is_public else None

    return reduce(member, name.split("."), boardray) is not None


def numbers(prefix):
    return {
        name: int(n) for name, n in re.findall(rf"BOARDRAY_{prefix}_(\w+) (?:= )?(\d+)", HEADER)
    }


def test_every_function_and_verdict_of_the_header_has_its_python_name():
    names = set(re.findall(r"^\w[\w *]*[ *]boardray_(\w+)\(", HEADER, re.MULTILINE))
    assert {"othello_parse", *RENAMED} <= names
    assert not exists(python_name("othello_grid_gone"))
    assert {name for name in names if not exists(python_name(name))} == set()
    assert {verdict.name: verdict.value for verdict in othello.Verdict} == numbers("VERDICT")
    assert {step.name: step.value for step in othello.Step} == numbers("STEP")


def test_every_status_of_the_header_has_its_cause():
    error = boardray.Error()
    assert "CELL" in numbers("ERROR")
    for name, status in numbers("ERROR").items():
        error.status = status
        assert error.cause == name


@pytest.mark.parametrize("module", [boardray, othello, chess])
def test_help_shows_each_signature_and_docstring_and_functions_can_be_pickled(module):
    page = pydoc.plain(pydoc.render_doc(module))
    for name in module.__all__:
        if inspect.isroutine(function := getattr(module, name)):
            assert f"{name}(" in page
            assert "..." not in str(inspect.signature(function))
            assert function.__doc__.splitlines()[0] in page
            assert pickle.loads(pickle.dumps(function)) is function
            typing.get_type_hints(function)


def test_numpy_is_imported_only_when_an_array_is_used():
    program = """if True:
        import sys
        from boardray import chess, othello
        board = othello.start(6)
        othello.undo(board, 1, 2, othello.play(board, 1, 2, "B"))
        str(othello.explain_move(othello.Position().play("d3").board(), 2, 2, "W"))
        othello.read_games(b"f5d6")[0].end.canonical()
        print("numpy" in sys.modules, othello.planes([1], [2]).sum(), "numpy" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False 2 True\n"


def test_the_manual_names_every_function():
    words = set(re.findall(r"\w+", MANUAL.read_text()))
    assert {*boardray.__all__, *othello.__all__, *chess.__all__} - words == set()


def test_the_manuals_snippets_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(snippets), {}, MANUAL.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert attempted > 0
    assert failed == 0
