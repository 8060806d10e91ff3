"""The library as a notebook uses it, and the commands that share its code."""

import json
from xml.etree import ElementTree

import pytest

import clockmaze
from clockmaze.cli import main
from tests.samples import ALICE, ANSWERS, CHAIN, MAZE


@pytest.mark.parametrize("text", ANSWERS)
def test_a_path_a_check_a_link_and_a_picture(text, tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(text, "utf-16")
    result = clockmaze.solve(path)
    assert result.output == ANSWERS[text]
    assert clockmaze.check_answer(path, ANSWERS[text]).right
    wrong = clockmaze.check_answer(text, "-1")
    assert (wrong.right, wrong.message[:7]) == (False, "Wrong: ")
    link = clockmaze.share_link(path, base="https://example.org/maze/")
    assert link.startswith("https://example.org/maze/#v1.")
    assert clockmaze.solve(link).output == ANSWERS[text]
    assert result._repr_svg_() == result.svg()
    assert ElementTree.fromstring(result.svg()).tag.endswith("svg")


def test_a_number_will_do_for_an_answer():
    assert clockmaze.check_answer(ALICE, 8).right


def test_solve_takes_several_files_and_writes_the_picture(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "a": MAZE,
        "b": ALICE,
        "c": CHAIN,
        "bad": MAZE.replace(". .", ". l"),
    }.items():
        (tmp_path / name).write_text(text)
    assert main(["solve", "a", "b", "--svg", "out.svg", "c"]) == 0
    assert capsys.readouterr().out == "ESWSEE\n8\n0 1\n4\n"
    assert (tmp_path / "out.svg").read_text("utf-8") == clockmaze.solve(MAZE).svg()
    assert main(["solve", "--json", "b", "a"]) == 0
    assert [each["file"] for each in json.loads(capsys.readouterr().out)["puzzles"]] == ["b", "a"]
    assert main(["solve", "a", "bad"]) == 2
    out, err = capsys.readouterr()
    assert (out, "bad: line 4, column 5" in err) == ("", True)
    assert main(["solve", "a", "--svg", "no/where.svg"]) == 2
    assert "cannot write no/where.svg" in capsys.readouterr().err
