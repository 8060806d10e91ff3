"""Symbols, labels and limits. On a board a button is the character that looks like its legs."""

from clockmaze.spec import Credit, Grid, Size, Spec, Symbol, Tool

NAME = "chain"
# Each is the one before, turned a quarter clockwise: └ ┌ ┐ ┘
BUTTONS = "LF7J"

SPEC = Spec(
    name=NAME,
    title="Chain Reaction",
    tagline="One press, many turns",
    credit=Credit(
        "Chain Reaction, a community puzzle on CodinGame",
        "https://www.codingame.com/training/medium/chain-reaction",
    ),
    rules=(
        "Turning buttons set off their neighbours. Find the press that makes the most turns.",
        "A pressed button turns a quarter clockwise.",
        "A button that has just turned triggers each neighbour that it now touches leg to leg.",
        "Triggered buttons all turn together, once each. Steps alternate between clockwise and "
        "anticlockwise, until nothing is triggered.",
        "The answer is the best button's row and column, then its score: the number of turns in "
        "all. Ties go to the first in reading order.",
    ),
    format="the rows, the buttons in a row, then buttons drawn with + | and --",
    answer="press",
    turn="step",
    grid=Grid(
        slots=(("button",),),
        blank=(BUTTONS[0],),
        frame="",
        smallest=Size(1, 1),
        largest=Size(100, 100),
        judge=Size(25, 25),
        starter=Size(5, 6),
    ),
    symbols=(
        Symbol("L", "legs up and right", "button", ("  |  ", "  +--", "     ")),
        Symbol("F", "legs right and down", "button", ("     ", "  +--", "  |  ")),
        Symbol("7", "legs down and left", "button", ("     ", "--+  ", "  |  ")),
        Symbol("J", "legs left and up", "button", ("  |  ", "--+  ", "     ")),
    ),
    tools=(
        Tool("Turn", BUTTONS, "button"),
        Tool("Up, right", "L", "button"),
        Tool("Right, down", "F", "button"),
        Tool("Down, left", "7", "button"),
        Tool("Left, up", "J", "button"),
    ),
    header="{rows}\n{columns}",
)
