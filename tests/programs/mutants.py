"""Bugs that nobody chose: each changes one operator or number in a right program."""

import ast

SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}


def _changes(node):
    """Each is an attribute of the node, and another value for it."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (("value", node.value + step) for step in (1, -1))
    if swap := SWAPS.get(type(getattr(node, "op", None))):
        yield "op", swap()
    for at, op in enumerate(getattr(node, "ops", ())):
        if swap := SWAPS.get(type(op)):
            yield "ops", [*node.ops[:at], swap(), *node.ops[at + 1 :]]


def mutants(text):
    """Each one's description and source."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        for attribute, value in list(_changes(node)):
            before, kept = ast.unparse(node), getattr(node, attribute)
            setattr(node, attribute, value)
            yield f"line {node.lineno}, {before} as {ast.unparse(node)}", ast.unparse(tree)
            setattr(node, attribute, kept)
