"""The benchmark's own checks: it must refuse a wrong answer, and its yardsticks must be right."""

import sys

import pytest

from clockmaze.core.rng import Rng
from tests import baseline
from tests.bench import boards, programs
from tests.bench.cases import Case, answered
from tests.bench.measuring import MeasurementError, measure
from tests.bench.table import Row, line

HALL = Case("hall", "catacombs", *boards.open_hall(5, 5))


def printing(answer):
    return {"peer": programs.peer_timer([sys.executable, "-c", f"print({answer!r})"])}


def test_any_shortest_route_is_accepted():
    assert len(measure(HALL, printing("ES"), runs=2)["peer"]) == 2


@pytest.mark.parametrize("answer", ["EE", "EWSE", "-1", ""])
def test_a_wrong_answer_stops_the_benchmark(answer):
    with pytest.raises(MeasurementError, match=r"wrong answer on hall \(peer\)"):
        measure(HALL, printing(answer), runs=1)


def test_a_missing_peer_is_named(tmp_path):
    with pytest.raises(MeasurementError, match=r"could not run .*absent"):
        programs.peer_timer([str(tmp_path / "absent")])(HALL)


def test_a_row_is_markdown_with_its_median_and_spread():
    row = Row("a|b", "ours", [0.0012, 2.5, 0.00009], "fine")
    assert line("s", row) == r"| s | a\|b | ours | 1.20 ms | 90.0 µs to 2.50 s, 3 runs | fine |"


@pytest.mark.parametrize("size", [(3, 9), (5, 9), (7, 9), (9, 5)])
@pytest.mark.parametrize("shape", [boards.corridor, boards.open_hall])
def test_the_worst_maps_know_their_own_lengths(shape, size):
    text, length = shape(*size)
    assert len(baseline.catacombs(text)[0]) == length


@pytest.mark.parametrize(
    ("kind", "make"),
    [
        ("catacombs", lambda rng: boards.random_catacombs(rng, 7, 9, ".| ", "        #")),
        ("alice", lambda rng: boards.random_alice(rng, 4, 5, 2, 2)),
        ("chain", lambda rng: boards.random_chain(rng, 5, 6)),
        ("monsters", lambda rng: boards.monsters_at_large(rng, 9, 0.3)),
        ("fire", lambda rng: boards.small_fires(rng, 5)),
        ("blizzards", lambda rng: boards.storm(rng, 6, 8)),
    ],
)
def test_the_native_versions_agree_with_the_baseline(kind, make, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "LEAST_SECONDS", 0)
    timer = programs.native_timer(kind, tmp_path)
    if timer is None:
        pytest.skip("no C++ compiler")
    for seed in range(15):
        text = make(Rng(seed))
        measure(answered(kind, kind, text, baseline.answer(kind, text)), {"C++": timer}, runs=1)
