"""Reads a program, and prints its syntax error, or what a judge's older Python would reject.

This runs in the sandbox as any program does, with the visitor's program as its input.
"""

import ast
import builtins
import io
import json
import sys
import tokenize
import traceback
from collections.abc import Iterator

OLDER = (3, 11)
WARNING = "That runs here, but CodinGame's Python 3.11 would reject it."
MOST_NOTES = 3
ADDED = {
    "3.12": """
        itertools.batched math.sumprod random.binomialvariate typing.override sys.monitoring
        typing.TypeAliasType collections.abc.Buffer
    """,
    "3.13": """
        copy.replace math.fma typing.TypeIs typing.ReadOnly typing.NoDefault warnings.deprecated
        statistics.kde queue.ShutDown os.process_cpu_count re.PatternError
    """,
    "3.14": """
        annotationlib compression concurrent.interpreters string.templatelib functools.Placeholder
        heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heappushpop_max
        heapq.heapreplace_max operator.is_none operator.is_not_none
    """,
}
VERSIONS = {name: version for version, names in ADDED.items() for name in names.split()}

# A line, and what is on it.
Remarks = Iterator[tuple[int, str]]


def newer_syntax(source: str) -> Remarks:
    try:
        ast.parse(source, feature_version=OLDER)
    except SyntaxError as error:
        yield error.lineno or 1, error.msg


def newer_f_strings(source: str) -> Remarks:
    """The parser does not tell these apart by version."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind, text = tokenize.tok_name[token.type], token.string
        if kind == "FSTRING_END":
            quotes.pop()
        elif quotes and kind != "FSTRING_MIDDLE":
            if any(quote in text for quote in quotes):
                yield token.start[0], "an f-string reuses its own quotes inside its braces"
            elif "\\" in text or kind == "COMMENT" or (kind == "NL" and len(quotes[-1]) == 1):
                yield token.start[0], "an f-string's braces hold a backslash, comment or line break"
        if kind == "FSTRING_START":
            quotes.append(text.lstrip("fFrR"))


def newer_names(tree: ast.Module) -> Remarks:
    """An import inside `try` is taken to have a fallback."""
    nodes = list(ast.walk(tree))
    guarded = {line for node in nodes if isinstance(node, ast.Try) for line in node.body}
    modules = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    for node in nodes:
        match node:
            case ast.Import() if node not in guarded:
                names = [alias.name for alias in node.names]
            case ast.ImportFrom(module=str(module)) if node not in guarded:
                names = [module, *(f"{module}.{alias.name}" for alias in node.names)]
            case ast.Attribute(value=ast.Name(id=name)) if name in modules:
                names = [f"{modules[name]}.{node.attr}"]
            case _:
                continue
        for name in VERSIONS.keys() & names:
            yield node.lineno, f"{name} is new in Python {VERSIONS[name]}"


def bound_by(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement.name
        return
    for node in ast.walk(statement):
        match node:
            case ast.alias():
                yield node.asname or node.name.partition(".")[0]
            case ast.Name(id=name, ctx=ast.Store()):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name


def annotations_of(statement: ast.stmt) -> list[ast.expr | None]:
    if getattr(statement, "type_params", None):
        return []
    if isinstance(statement, ast.FunctionDef):
        arguments = (node for node in ast.walk(statement.args) if isinstance(node, ast.arg))
        return [statement.returns, *(argument.annotation for argument in arguments)]
    return [statement.annotation] if isinstance(statement, ast.AnnAssign) else []


def early_annotations(body: list[ast.stmt], known: set[str]) -> Remarks:
    """Before 3.14, an annotation is evaluated where it stands, so its names must exist by then."""
    for statement in body:
        # After `import *` any name may exist, and `from __future__ import annotations` defers all.
        if known & {"*", "annotations"}:
            return
        for annotation in filter(None, annotations_of(statement)):
            for node in ast.walk(annotation):
                if isinstance(node, ast.Name) and node.id not in known:
                    yield node.lineno, f"an annotation names {node.id} before it is defined"
        if isinstance(statement, ast.ClassDef):
            yield from early_annotations(statement.body, set(known))
        known.update(bound_by(statement))


def review(source: str) -> dict[str, object]:
    try:
        compile(source, "program.py", "exec", dont_inherit=True)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        log = "".join(traceback.format_exception_only(error))
        return {"errors": [{"line": error.lineno or 0, "message": message}], "log": log}
    tree = ast.parse(source)
    remarks = [
        *newer_syntax(source),
        *newer_f_strings(source),
        *newer_names(tree),
        *early_annotations(tree.body, set(vars(builtins))),
    ]
    # Each at its first line.
    lines = {remark: line for line, remark in sorted(remarks, reverse=True)}
    first = sorted(lines, key=lines.__getitem__)[:MOST_NOTES]
    return {"notes": [f"Line {lines[remark]}: {remark}. {WARNING}" for remark in first]}


if __name__ == "__main__":
    print(json.dumps(review(sys.stdin.read().removeprefix("\ufeff"))))
