"""The tab "Test my program", from pasting a program to seeing its mistake on the board."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

import clockmaze
from clockmaze.kinds import KINDS
from tests.browser.programmer import RUN, Programmer
from tests.programs import source

LOOP = "total = 0\nwhile True: total += 1\n"


@pytest.fixture(scope="module")
def regular(browser, browser_context_args, site):
    """One page for many tests, since each new one boots three Pythons."""
    with browser.new_context(**browser_context_args) as context:
        yield Programmer(context.new_page(), site).open()


@pytest.fixture
def programmer(regular):
    yield regular.arrive("alice")
    for name in ("Stop", "Forget"):
        if regular.button(name).is_visible() and regular.button(name).is_enabled():
            regular.button(name).click()
    expect(regular.button("Run tests")).to_be_enabled()
    assert regular.errors == []


def test_a_mistake_is_shrunk_and_shown_and_the_fix_passes(programmer):
    programmer.arrive("catacombs")
    right = "import sys; print('<b>hello</b>', file=sys.stderr)\n" + source("catacombs")
    assert programmer.run(right + "print('N')").startswith("Failed: wrong answer")

    given = programmer.exhibit("Input") + "\n"
    assert given.count("\n") < 12
    assert programmer.exhibit("Expected") == clockmaze.solve(given).output
    assert programmer.exhibit("Printed").endswith("\nN")
    assert programmer.exhibit("Debug output") == "<b>hello</b>"
    expect(programmer.panel).to_contain_text("Wrong")
    expect(programmer.input).to_have_value(given)
    link = programmer.page.get_by_role("link", name="Link to this board").get_attribute("href")
    assert clockmaze.solve(link).output == programmer.exhibit("Expected")

    expect(programmer.panel).to_contain_text("will run first")
    total = KINDS["catacombs"].trials.CASES + 2
    assert programmer.run(right) == f"Passed {total} of {total} tests."


def test_earlier_failures_come_before_any_other_test(programmer):
    assert "after passing 0 of" not in programmer.run(source("alice", ("k in (a, b)", "k == a")))
    assert programmer.exhibit("Expected") != programmer.exhibit("Printed")
    programmer.button("Run tests").click()
    assert "after passing 0 of" in programmer.outcome()


def test_a_crash_shows_its_traceback_and_marks_its_line(programmer):
    result = programmer.run("def first(row):\n    return row[99]\n\nfirst(input())\n")
    assert re.match("Failed: crash.*Line 2: IndexError", result)
    assert 'File "program.py", line 4, in <module>' in programmer.exhibit("Debug output")
    expect(programmer.marked_line).to_have_text("return row[99]")
    programmer.button("Go to line 2").click()
    programmer.page.keyboard.type(" # mended")
    expect(programmer.editor).to_contain_text("row[99] # mended")
    expect(programmer.marked_line).to_have_count(0)


THROUGH_C = """import sys
sys.setrecursionlimit(10**6)
def f(n): return sum(f(m) for m in [n - 1] if n)
f(10**5)"""


@pytest.mark.parametrize(
    ("program", "result"),
    [
        ("while True: print('x' * 99)", "Failed: output limit"),
        ("bytearray(2 * 10**9)", "Failed: out of memory"),
        (THROUGH_C, "Inconclusive.*browser's stack"),
        ("import numpy", "Inconclusive.*numpy is not available"),
        (" \n", "Inconclusive: there is no program"),
    ],
    ids=["output", "memory", "stack", "package", "empty"],
)
def test_verdict(programmer, program, result):
    assert re.match(result, programmer.run(program))


def test_a_slow_program_is_told_how_far_it_got(programmer):
    stall = "    floor = {", "    while height * width > 14: pass\n    floor = {"
    programmer.start(source("alice", stall), seconds=0.5)
    assert re.match(r"Inconclusive.*too slow.*passed [1-9]\d* of", programmer.outcome())
    expect(programmer.panel).to_contain_text("after 0.5 s")
    expect(programmer.marked_line).to_contain_text("while height * width")


def test_stop_ends_an_endless_loop_while_the_page_stays_alive(programmer):
    programmer.start(LOOP, seconds=600)
    expect(programmer.panel).to_contain_text("Test 1 of")
    expect(programmer.result).to_be_empty()
    busy = next(each for each in programmer.page.workers if each.url.startswith("blob:"))
    programmer.solve("2 4\nAEEB\nK**R\nW\n", "1")
    with busy.expect_event("close"):
        programmer.button("Stop").click()
    assert programmer.outcome().startswith("Inconclusive: stopped")
    expect(programmer.button("Run tests")).to_be_focused()
    assert programmer.run("print(0)").startswith("Failed: wrong answer")


def test_another_kind_ends_the_run_and_keeps_its_own_result(programmer):
    before = programmer.arrive("chain").run("1 / 0")
    programmer.arrive("alice").start(LOOP, seconds=600)
    programmer.arrive("chain")
    expect(programmer.button("Run tests")).to_be_enabled()
    expect(programmer.result).to_have_text(before)
    programmer.arrive("alice").sees_program(LOOP)
    assert programmer.outcome().startswith("Inconclusive: stopped")


def test_the_starter_never_costs_a_draft(programmer):
    programmer.editor.fill(LOOP)
    programmer.button("Use starter").click()
    expect(programmer.editor).to_contain_text(KINDS["alice"].trials.STARTER.splitlines()[2])
    programmer.button("Previous draft").click()
    programmer.sees_program(LOOP)


def test_a_paste_takes_the_starters_place_with_its_indentation_intact(programmer):
    programmer.arrive("chain").button("Use starter").click()
    expect(programmer.editor).to_contain_text(KINDS["chain"].trials.STARTER.splitlines()[0])
    program = "if input():\n\tif 1:\n\t\tpass\nelse:\n  x = [\n       1]  \n"
    programmer.paste(program)
    programmer.sees_program(program)
    programmer.editor.fill("if x:\n    y\n    else:")
    programmer.sees_program("if x:\n    y\n    else:")
    programmer.editor.press("Tab")
    expect(programmer.button("Run tests")).to_be_focused()


def test_other_languages_get_the_tests_and_a_command(programmer):
    programmer.arrive("catacombs").button("Copy command").click()
    assert programmer.clipboard() == "clockmaze stress catacombs solution.py"
    with programmer.page.expect_download(timeout=RUN) as download:
        programmer.button("Download tests (.zip)").click()
    with zipfile.ZipFile(download.value.path()) as tests:
        for name in ("001", "010"):
            answer = clockmaze.solve(tests.read(f"{name}.in")).output
            assert tests.read(f"{name}.out").decode() == f"{answer}\n"


def test_each_tab_keeps_its_own_draft(context, site):
    # Drafts need no Python, and booting it is most of the cost of a page.
    context.route("**/runtime/*", lambda route: route.abort())
    first = Programmer(context.new_page(), site).open().arrive("chain")
    first.editor.fill("one = 1")

    second = Programmer(context.new_page(), site).open().arrive("chain")
    second.sees_program("one = 1")
    second.editor.fill("two = 2")
    first.page.reload()
    first.arrive("chain").sees_program("one = 1")
    first.editor.fill("one = 11")
    first.button("Previous draft").click()
    first.sees_program("two = 2")


def test_a_failed_download_is_reported_and_the_next_run_works(page, site):
    page.route("**/stdlib-whole*", lambda route: route.abort())
    programmer = Programmer(page, site).open().arrive("alice")
    programmer.sees_program(KINDS["alice"].trials.STARTER)
    assert programmer.run("print(0)").startswith("Inconclusive: the tests could not be run")
    page.unroute("**/stdlib-whole*")
    assert programmer.run("print(0)").startswith("Failed")
