"""Symbols, labels and limits. A board's rows are the judge's own text."""

from clockmaze.spec import Credit, Grid, Size, Spec, Symbol, Tool

NAME = "catacombs"
ROCK, FLOOR, OPEN, CLOSED = "#", " ", ".", "|"
# In a door's place the same two characters mean something else.
WALL, ARCHWAY = ROCK, FLOOR
FLIP = str.maketrans(OPEN + CLOSED, CLOSED + OPEN)

SPEC = Spec(
    name=NAME,
    title="Catacombs",
    tagline="Doors flip every move",
    credit=Credit(
        "The Catacombs of Chronos, CodeAbbey problem 305, by Vladimir V. Zelevinsky",
        "https://www.codeabbey.com/index/task_list",
    ),
    rules=(
        "Reach the flag in the fewest moves. Every door flips after each move.",
        "You start in the top left chamber, and the exit is the bottom right one.",
        "Each move takes you through an open door to the next chamber. You cannot wait.",
        "Then every open door closes, and every closed door opens.",
        "Walls and rock never let you through. Archways always do.",
        "The answer is a shortest route in the letters N, W, S and E, or -1 if there is none.",
    ),
    format="a map walled with #, with . for open doors and | for closed ones",
    answer="route",
    turn="move",
    grid=Grid(
        slots=(("post", "door"), ("door", "chamber")),
        blank=(ROCK + CLOSED, CLOSED + FLOOR),
        frame=ROCK,
        smallest=Size(3, 3),
        largest=Size(2001, 2001),
        judge=Size(39, 79),
        starter=Size(9, 13),
    ),
    symbols=(
        Symbol(FLOOR, "chamber", "chamber"),
        Symbol(ROCK, "rock", "chamber"),
        Symbol(OPEN, "door, open at the start", "door"),
        Symbol(CLOSED, "door, closed at the start", "door"),
        Symbol(WALL, "wall", "door"),
        Symbol(ARCHWAY, "archway", "door"),
        Symbol(ROCK, "pillar", "post"),
    ),
    tools=(
        Tool("Flip door", OPEN + CLOSED, "door"),
        Tool("Open door", OPEN, "door"),
        Tool("Closed door", CLOSED, "door"),
        Tool("Wall", WALL, "door"),
        Tool("Archway", ARCHWAY, "door"),
        Tool("Rock", ROCK, "chamber"),
        Tool("Floor", FLOOR, "chamber"),
    ),
)
