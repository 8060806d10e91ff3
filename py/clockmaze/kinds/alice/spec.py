"""Symbols, labels and limits. On a board the knight is an arrow, so the grid holds his facing."""

from clockmaze.board import COMPASS
from clockmaze.spec import Credit, Grid, Size, Spec, Symbol, Tool

NAME = "alice"
EMPTY, ROOK, ALICE, MIRROR, EXIT, MEMORY = "*RABEM"
# Clockwise, the order in which a click turns him.
FACING = {"^": "N", ">": "E", "v": "S", "<": "W"}
KNIGHTS = "".join(FACING)
MOST_MEMORIES = 6
JUDGE_MEMORIES = 5

SPEC = Spec(
    name=NAME,
    title="Alice",
    tagline="Two pawns, one knight",
    credit=Credit("Alice Madness Return, ZOJ problem 3531", "https://vjudge.net/problem/ZOJ-3531"),
    rules=(
        "Collect every memory with Alice (A), then put her and her mirror (B) on the two exits.",
        "Alice must step one cell each turn, but not off the board or onto a rook, the knight or "
        "the mirror.",
        "The mirror then steps the opposite way. It stays put if the edge, a rook, the knight or "
        "Alice is in its way, and it collects nothing.",
        "If the pawns now hold both exits the game ends: won with every memory, lost without.",
        "Last, the knight steps forward, or spends his turn turning round at an edge or a rook. "
        "If he lands on a pawn, the game is lost.",
        "The answer is the fewest turns that win, or -1 if none do.",
    ),
    format='"rows columns", rows of * R K A B E M, then the knight\'s direction (N, W, S or E)',
    answer="length",
    turn="turn",
    grid=Grid(
        slots=(("square",),),
        blank=(EMPTY,),
        frame="",
        smallest=Size(1, 1),
        largest=Size(20, 20),
        judge=Size(10, 10),
        starter=Size(6, 6),
    ),
    symbols=(
        Symbol(EMPTY, "empty", "square"),
        Symbol(ROOK, "rook", "square"),
        Symbol(ALICE, "Alice's start", "square"),
        Symbol(MIRROR, "the mirror's start", "square"),
        Symbol(EXIT, "exit", "square"),
        Symbol(MEMORY, "memory", "square"),
        *(
            Symbol(arrow, f"the knight's start, facing {COMPASS[way]}", "square", ("K",), way)
            for arrow, way in FACING.items()
        ),
    ),
    tools=(
        Tool("Rook", ROOK, "square"),
        Tool("Alice", ALICE, "square", most=1),
        Tool("Mirror", MIRROR, "square", most=1),
        Tool("Knight", KNIGHTS, "square", most=1),
        Tool("Exit", EXIT, "square", most=2),
        Tool("Memory", MEMORY, "square", most=MOST_MEMORIES),
        Tool("Erase", EMPTY, "square"),
    ),
    header="{rows} {columns}",
    footer="N",
)
