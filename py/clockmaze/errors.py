"""The ways for a user to go wrong: malformed text, an illegal move, a misused command."""


class InputError(ValueError):
    """Text that cannot be solved. `line` and `column` count from 1 in the user's own text.

    `cause` says what is wrong without the place; `kind` names the puzzle it looked like, if any.
    """

    def __init__(self, cause: str, line: int = 1, column: int = 1, kind: str | None = None) -> None:
        super().__init__(cause, line, column, kind)
        self.cause = cause
        self.line = line
        self.column = column
        self.kind = kind

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"


class IllegalMoveError(Exception):
    """A move that the rules forbid. `rule` says which, and `cell` is where it is broken."""

    def __init__(self, rule: str, cell: int) -> None:
        super().__init__(rule, cell)
        self.rule = rule
        self.cell = cell

    def __str__(self) -> str:
        return self.rule


class UsageError(Exception):
    """A fault in how a command was called, which has no line or column."""
