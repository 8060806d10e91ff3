"""How to build and run a program in each language.

A command is split into words before anything is filled in, so no path ever meets a shell. Its
first word may list tools, as in `g++|clang++`; the first that is installed is used.

    {source}     the copy of the program in the scratch folder
    {binary}     the executable to make there
    {home}       the folder of the user's own file
    {launchers}  the folder of that name beside this file
    {python}     the Python that runs Clockmaze
    {main}       the Java class to start
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Recipe(NamedTuple):
    """One way to build and run a program. The first of a language's that builds it is used."""

    # For an interpreted language, this only checks the syntax.
    build: str
    run: str = "{binary}"
    # The ending of the copy's name, if it is not the language's first.
    suffix: str = ""
    # What to tell the user, if it took this recipe to build their program.
    note: str = ""
    # A slower build that stops at a memory error and names its line.
    checked_build: str = ""


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    # What to install, as it follows "needs".
    needs: str
    recipes: tuple[Recipe, ...]
    # The signal that makes a running program print where it is.
    trace_signal: str = ""
    environment: Mapping[str, str] = {}


SANITIZERS = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
JAVA = (
    "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr"
    " -DONLINE_JUDGE=true -cp . {main}"
)
NODE = "node --stack-size=60000 --enable-source-maps --require {launchers}/codingame.cjs"
NODE_ENVIRONMENT = {"NODE_OPTIONS": "--trace-sigint"}
ESBUILD = "esbuild {source} --bundle --packages=external --platform=node --sourcemap=inline"
PHP = "php -d display_errors=stderr -d log_errors=0 -d short_open_tag=1 -d memory_limit=-1"


def _standards(compilers: str, standards: Mapping[str, str]) -> tuple[Recipe, ...]:
    """`standards` has the name of each for people, and for the compiler, newest first."""
    flags = "-w -DONLINE_JUDGE -iquote {home} {source} -o {binary} -lm -pthread"
    return tuple(
        Recipe(
            f"{compilers} -std={standard} {flags} -O2",
            note=f"It does not compile under a newer standard, so it was built as {name}.",
            checked_build=f"{compilers} -std={standard} {flags} {SANITIZERS}",
        )
        for name, standard in standards.items()
    )


LANGUAGES = (
    Language(
        "C",
        (".c",),
        "gcc or clang",
        _standards("gcc|clang|cc", {"C23": "gnu2x", "C17": "gnu17", "C89": "gnu89"}),
    ),
    Language(
        "C++",
        (".cpp", ".cc", ".cxx", ".c++", ".C"),
        "g++ or clang++",
        _standards(
            "g++|clang++|c++",
            {f"C++{year}": f"gnu++{year}" for year in (23, 20, 17, 14, 11, 98)},
        ),
    ),
    Language(
        "Python",
        (".py",),
        "python3",
        tuple(
            Recipe(
                python + " -m py_compile {source}", python + " {launchers}/run_python.py {source}"
            )
            # The user's own comes first, since it has their packages.
            for python in ("python3", "{python}")
        ),
        "SIGINT",
    ),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        "node",
        tuple(
            Recipe("node --check {source}", NODE + " {source}", suffix)
            for suffix in (".cjs", ".mjs")
        ),
        "SIGINT",
        NODE_ENVIRONMENT,
    ),
    Language(
        "TypeScript",
        (".ts", ".mts", ".cts"),
        "Node 22.13 or later, or an older one and esbuild (npm install --global esbuild)",
        (
            Recipe(f"{ESBUILD} --format=cjs --outfile=built.cjs", f"{NODE} built.cjs"),
            Recipe(f"{ESBUILD} --format=esm --outfile=built.mjs", f"{NODE} built.mjs"),
            Recipe("node {launchers}/strip-types.cjs {source} built.js", f"{NODE} built.js"),
            Recipe(
                "tsc --noCheck --module commonjs --target es2022 --esModuleInterop"
                " --inlineSourceMap {source}",
                f"{NODE} program.js",
            ),
        ),
        "SIGINT",
        NODE_ENVIRONMENT,
    ),
    Language(
        "Java",
        (".java",),
        "a JDK, for javac and java",
        (Recipe("javac -nowarn -encoding UTF-8 -cp . -d . {source}", JAVA),),
        "SIGQUIT",
    ),
    Language(
        "Rust",
        (".rs",),
        "rustc",
        tuple(
            Recipe(
                f"rustc --edition {year} -O -A warnings --cfg ONLINE_JUDGE {{source}} -o {{binary}}"
            )
            for year in (2021, 2024, 2015)
        ),
    ),
    Language("Go", (".go",), "go", (Recipe("go build -o {binary} {source}"),), "SIGQUIT"),
    Language(
        "PHP",
        (".php",),
        "php",
        (Recipe(PHP + " -l {source}", PHP + " -d ONLINE_JUDGE=true {source}"),),
    ),
    Language(
        "Ruby",
        (".rb",),
        "ruby",
        (Recipe("ruby -W0 -c {source}", "ruby {source}"),),
        "SIGINT",
        {"RUBY_THREAD_VM_STACK_SIZE": str(256 << 20)},
    ),
)


def language_of(file: str) -> Language | None:
    suffix = Path(file).suffix
    # Case matters only to .C, which is C++.
    for ending in (suffix, suffix.lower()):
        for language in LANGUAGES:
            if ending in language.suffixes:
                return language
    return None
