"""The wheel, installed into an empty environment outside the checkout."""

import os
import subprocess
import sys
import venv

import clockmaze
from tests.browser.visitor import Visitor
from tests.launching import plain_environment, server
from tools.environment import ROOT, VENV_PYTHON

PYTHON = VENV_PYTHON.name
DOOR, ALICE = (clockmaze.generate(kind, seed=3) for kind in ("chain", "alice"))


def run(*command, cwd, given=None, status=0, **settings):
    environment = plain_environment(**settings)
    done = subprocess.run(
        command, cwd=cwd, env=environment, input=given, capture_output=True, text=True
    )
    assert done.returncode == status, done.stderr
    return done


def install(folder, **settings):
    """The scripts folder of a new environment that holds a fresh wheel and what it needs."""
    build = ("hatchling", "build", "--target=wheel", f"--directory={folder}")
    run(sys.executable, "-m", *build, cwd=ROOT, **settings)
    (wheel,) = folder.glob("*.whl")
    venv.create(folder / "venv", symlinks=os.name != "nt")
    scripts = folder / "venv" / VENV_PYTHON.parent.name
    pip = ("pip", "--python", scripts / PYTHON, "install", "--no-compile", wheel)
    run(sys.executable, "-m", *pip, cwd=folder)
    return scripts


def test_the_installed_command_serves_the_page_and_makes_links_that_it_opens(tmp_path, page):
    command = install(tmp_path) / "clockmaze"
    assert next(tmp_path.glob("*.whl")).stat().st_size < 60e6
    with server(command, "serve", "--port", "0", cwd=tmp_path) as (address, _):
        link = run(command, "link", "--base", address, cwd=tmp_path, given=DOOR).stdout.strip()
        visitor = Visitor(page, address).open(link)
        visitor.sees_answer(clockmaze.solve(DOOR).output)
        visitor.solve(ALICE, clockmaze.solve(ALICE).output)
        assert "Mozilla Public License" in page.request.get(f"{address}NOTICES.txt").text()
    assert visitor.errors == []


def test_without_node_the_typed_library_installs_and_serve_says_what_to_do(tmp_path):
    scripts = install(tmp_path, PATH=str(tmp_path))
    solved = run(scripts / "clockmaze", "solve", cwd=tmp_path, given=ALICE)
    assert solved.stdout == f"{clockmaze.solve(ALICE).output}\n"

    (tmp_path / "use.py").write_text("import clockmaze\nreveal_type(clockmaze.solve('').output)\n")
    check = ("mypy", "--strict", "--python-executable", scripts / PYTHON, "use.py")
    assert 'str"' in run(sys.executable, "-m", *check, cwd=tmp_path).stdout

    refused = run(scripts / "clockmaze", "serve", cwd=tmp_path, status=2)
    assert "Install Node 20" in refused.stderr
