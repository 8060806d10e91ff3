"""Building a source file in a scratch folder, with the tools that the machine has."""

import math
import os
import re
import shutil
import sys
from pathlib import Path

from clockmaze.cli.stress import java
from clockmaze.cli.stress.languages import LANGUAGES, Recipe, language_of
from clockmaze.cli.stress.printing import escaped
from clockmaze.cli.stress.process import Finished, Launch, execute
from clockmaze.cli.stress.traces import line_in
from clockmaze.core.errors import InputError, UsageError
from clockmaze.core.words import listed
from clockmaze.text.decoding import decode

HERE = Path(__file__).resolve().parent
NPM_FOLDER = Path("node_modules", ".bin")
BUILD_SECONDS = 300
BUILD_MEGABYTES = 8192
# The exit status of a stand-in for a tool that is not there; the second is that of Windows.
NO_SUCH_TOOL = (127, 9009)
MOST_LINES_SHOWN = 40


class Build:
    """A copy of the user's file, built as a judge would. Raises UsageError if it cannot be.

    It is a copy so that nothing beside the original, such as their own input.txt or a
    package.json, changes what the program does.
    """

    def __init__(self, file: str, folder: Path) -> None:
        language = language_of(file)
        if language is None:
            endings = listed([each.suffixes[0] for each in LANGUAGES], "or")
            raise UsageError(
                f"cannot build {file}: its name does not end in {endings}. To run a program "
                "as it is, name it after --, as in: stress KIND -- ./a.out"
            )
        self.language = language
        self.folder = folder
        self.notes: list[str] = []
        self._file = file
        self._home = Path(file).resolve().parent
        self._text = _read(Path(file))
        stem = java.file_stem(self._text) if language.name == "Java" else "program"
        self.source = folder / f"{stem}{language.suffixes[0]}"
        self._copy_neighbours(self._text)
        self._recipe = self._first_that_builds()
        self.command = self._words(self._recipe.run)

    def checked_command(self) -> list[str] | None:
        """Build again with run-time checks, if the language and the machine have them."""
        if not self._recipe.checked_build:
            return None
        return None if self._compile(self._recipe.checked_build).code else self.command

    def mentions(self, word: str) -> bool:
        return word in self._text

    def in_users_terms(self, message: str) -> str:
        """The message with the user's own file in place of the copy."""
        folder = re.escape(f"{self.folder}{os.sep}")
        copy = rf"(?:(?:file://)?{folder}|(?<![\w.-])(?:\./)?){re.escape(self.source.name)}\b"
        return re.sub(copy, lambda _: self._file, message)

    def _copy_neighbours(self, text: str) -> None:
        """Bring along the files of its language that it names, which it may well import."""
        named = set(re.findall(r"[\w-]+", text))
        for path in self._home.glob("*"):
            copy = self.folder / path.name
            is_wanted = path.stem in named and path.suffix in self.language.suffixes
            if is_wanted and path.is_file() and not copy.exists() and not path.samefile(self._file):
                shutil.copyfile(path, copy)
                self._copy_neighbours(copy.read_text("utf-8", "replace"))

    def _first_that_builds(self) -> Recipe:
        # Each refusal, with how far into the source the tool got.
        refusals: list[tuple[float, str]] = []
        for recipe in self.language.recipes:
            if not all(map(self._tool, (recipe.build, recipe.run))):
                continue
            self.source = self.source.with_suffix(recipe.suffix or self.source.suffix)
            self.source.write_bytes(self._text.encode())
            finished = self._compile(recipe.build)
            if finished.code == 0:
                if recipe.note and any(reached for reached, _ in refusals):
                    self.notes.append(recipe.note)
                return recipe
            if finished.code not in NO_SUCH_TOOL:
                refusals.append(self._refusal(finished))
        if not refusals:
            language = self.language
            raise UsageError(f"cannot build {self._file}: {language.name} needs {language.needs}")
        # The recipe that got furthest is the one that the program was written for.
        message = max(refusals, key=lambda refusal: refusal[0])[1]
        raise UsageError(f"{self._file} does not compile:\n{escaped(message)}")

    def _refusal(self, finished: Finished) -> tuple[float, str]:
        run = finished.run
        if run.status in ("time", "memory"):
            raise UsageError(f"cannot build {self._file}: the compiler ran out of {run.status}")
        message = f"{finished.first_errors}{run.stdout}".strip() or f"The compiler {run.ending}."
        # With no line, either the compiler does not know that standard, or linking failed.
        reached = line_in(message, self.source.name) or (0 if "-std=" in message else math.inf)
        lines = self.in_users_terms(message).splitlines()
        if len(lines) > MOST_LINES_SHOWN:
            lines[MOST_LINES_SHOWN:] = ["[the rest is left out]"]
        return reached, "\n".join(lines)

    def _compile(self, template: str) -> Finished:
        finished = execute(
            Launch(self._words(template), self.folder), "", BUILD_SECONDS, BUILD_MEGABYTES
        )
        if finished.run.status == "stopped":
            raise KeyboardInterrupt
        return finished

    def _tool(self, template: str) -> str | None:
        """The path of a command's first word. npm keeps a project's tools in a folder above."""
        first = template.split()[0]
        if first.startswith("{"):
            return self._filled(first)
        above = (self._home, *self._home.parents, *HERE.parents)
        npm = [str(folder / NPM_FOLDER) for folder in above]
        search = os.pathsep.join([*os.get_exec_path(), *npm])
        found = next(
            filter(None, (shutil.which(name, path=search) for name in first.split("|"))), None
        )
        return found and str(Path(found).absolute())

    def _words(self, template: str) -> list[str]:
        return [self._tool(template) or "", *map(self._filled, template.split()[1:])]

    def _filled(self, word: str) -> str:
        main = java.main_class(self.folder, self.source.stem) if word == "{main}" else ""
        if main is None:
            raise UsageError(f"{self._file} has no class with a main method")
        return word.format(
            source=self.source,
            binary=self.folder / "program.exe",
            home=self._home,
            launchers=HERE / "launchers",
            python=sys.executable,
            main=main,
        )


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise UsageError(f"cannot read {path}: {error.cause}") from None
