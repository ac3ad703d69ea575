"""An author's mistake is reported with the game, the place in its source and the remedy."""

import itertools
import re
from textwrap import dedent, indent

import pytest

import parlour
from parlour import RulesError
from parlour.engine.errors import Mistake

GAME = """\
from typing import Annotated, Literal
from parlour import *

{top}

class Sample(Game):  # game
    about = About("Sample", players=[2])
{fields}
    n: int = 0
    def setup(self):
        return Turn(0)

class Turn(Decision):
    @action()  # action
    def go(self, g):
{body}
        return self
"""

NUMBERS = itertools.count()


def mistake(id, remedy, place="here", top="", fields="", body=""):
    source = GAME.format(
        top=dedent(top), fields=indent(fields, " " * 4), body=indent(body, " " * 8)
    )
    return pytest.param(source, place, remedy, id=id)


MISTAKES = [
    mistake(
        "a function in the state", r"can't be saved - at `\$.game.n`", "game", body="g.n = len"
    ),
    mistake("a wrong type", r"got `str` - at `\$.game.n`.*annotation", "game", body="g.n = 'one'"),
    mistake(
        "tuple keys",
        r"at `\$.game.grid`.*string or number keys",
        "game",
        fields="grid: dict[str, int] = {}",
        body="g.grid[0, 1] = 2",
    ),
    mistake("an undeclared field", "no field `m`.*Declare", "game", body="g.m = 1"),
    mistake("an unknown option", "no option `laps`.*Declare", body="g.options.laps  # here"),
    mistake("a missing parameter", r"needs `n`. Pass n=", body="say('{n} cards')  # here"),
    mistake(
        "an event naming what it lacks",
        "names `card`.*field or property",
        top='class Drew(Event):  # here\n    """Draws {card}."""',
    ),
    mistake("an unknown statistic", "Add 'laps' and its label", body="g.tally('laps', 0)  # here"),
    mistake(
        "an endless loop",
        "Make the loop reach a Decision",
        top="class Spin(Step):\n    def run(self, g):  # here\n        return self",
        body="return Spin()",
    ),
    mistake("a class for a frame", r"Return Turn\(...\)", "action", body="return Turn"),
    mistake(
        "a parameter with no domain",
        r"@action\(at=...\)",
        top="class Put(Decision):\n    @action()  # here\n    def put(self, g, at): ...",
    ),
    mistake(
        "a list for a domain",
        r"as in One\(options\)",
        top="""
            class Put(Decision):
                def places(self, g):  # here
                    return [1]
                @action(at=places)
                def put(self, g, at): ...
        """,
        body="return Put(0)",
    ),
    mistake(
        "chance in a shown value",
        "must change nothing",
        fields="@shown\ndef luck(self) -> int:\n    return self.chance.roll()  # here",
    ),
    mistake("private to nobody", "Add `seat: Seat`", "game", fields="gold: Private[int] = 0"),
    mistake("a field with no default", "`gold` needs a default", "game", fields="gold: int"),
    mistake("a missing migration", "Add a migration from version 1", "game", fields="version = 2"),
    mistake(
        "a condition on an unknown option",
        "Mend `when`",
        top="""
            class Rules(Options):  # here
                rain: Annotated[bool, Option("Rain", when={"level": ["pro"]})] = False
        """,
        fields="options: Rules",
    ),
    mistake(
        "a changed component",
        "Keep what changes in the game's state",
        top="from parlour.parts import PACK",
        body="PACK[0].rank = 3  # here",
    ),
    mistake("an empty pile", "Test `if pile` first", body="Pile.face_up().top  # here"),
    mistake("a failing import", "ModuleNotFoundError", top="import no_such_module  # here"),
    mistake("a syntax error", "SyntaxError", top="def broken(:  # here"),
]


def try_out(path):
    match = parlour.start(str(path))
    match.views()
    match.play(0, "go")
    match.prompts(0)


@pytest.mark.parametrize(("source", "place", "remedy"), MISTAKES)
def test_a_mistake_is_reported_with_its_place_and_remedy(tmp_path, source, place, remedy):
    path = tmp_path / f"mistaken_{next(NUMBERS)}.py"
    path.write_text(source)
    line = next(n for n, text in enumerate(source.splitlines(), 1) if text.endswith(f"# {place}"))
    with pytest.raises(RulesError) as reported:
        try_out(path)
    assert str(reported.value).startswith(f"{path.stem}, at {path}:{line}: ")
    assert re.search(remedy, str(reported.value))


def test_an_action_without_its_brackets_is_named():
    with pytest.raises(Mistake, match="needs its brackets"):
        parlour.action(lambda self, g: None)
