"""What is installed, and its manual."""

import doctest
import re
from importlib import metadata, resources
from pathlib import Path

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


def test_every_function_and_verdict_of_the_header_has_its_python_name():
    for game, module in ("othello", othello), ("chess", chess):
        names = set(re.findall(rf"boardray_{game}_(?:grid_)?(\w+)\(", HEADER))
        assert "parse" in names
        assert names - {"verdict_message"} <= set(module.__all__)
    verdicts = dict(re.findall(r"BOARDRAY_VERDICT_(\w+) = (\d+)", HEADER))
    assert {verdict.name: str(verdict.value) for verdict in othello.Verdict} == verdicts


def test_the_manual_names_every_function():
    words = set(re.findall(r"\w+", MANUAL.read_text()))
    assert {*boardray.__all__, *othello.__all__, *chess.__all__} - words == set()


def test_the_manuals_snippets_run():
    snippets = re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    test = doctest.DocTestParser().get_doctest("\n".join(snippets), {}, MANUAL.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert attempted > 0
    assert failed == 0
