"""State a game's rules once. Validation, secrecy, undo, bots and saved games follow."""

from msgspec import field

from parlour.engine.actions import action
from parlour.engine.chance import Chance
from parlour.engine.choices import Custom, Many, Number, One, Path, Text
from parlour.engine.components import Component, Translated
from parlour.engine.errors import (
    BadSave,
    BadSetup,
    IllegalMove,
    ParlourError,
    RulesError,
    UnknownGame,
)
from parlour.engine.events import Event
from parlour.engine.frames import (
    Call,
    Decision,
    Detached,
    Done,
    Gather,
    Next,
    Parallel,
    Plan,
    Race,
    Sealed,
    Step,
    Unwind,
)
from parlour.engine.game import About, Game
from parlour.engine.match import Change, Match
from parlour.engine.options import Option, Options
from parlour.engine.results import Finish, Row
from parlour.engine.seats import Seat
from parlour.engine.secrecy import Hidden, Internal, Private, Record, shown
from parlour.engine.sentences import Who, Words, say, translatable
from parlour.engine.starting import load, start
from parlour.engine.wire import (
    Choice,
    Colour,
    Move,
    Offer,
    Progress,
    Prompt,
    Result,
    ScoreLine,
    Sentence,
    Unavailable,
    Waiting,
)
from parlour.engine.zones import Hand, Piece, Pile, Zone

__all__ = [
    "About",
    "BadSave",
    "BadSetup",
    "Call",
    "Chance",
    "Change",
    "Choice",
    "Colour",
    "Component",
    "Custom",
    "Decision",
    "Detached",
    "Done",
    "Event",
    "Finish",
    "Game",
    "Gather",
    "Hand",
    "Hidden",
    "IllegalMove",
    "Internal",
    "Many",
    "Match",
    "Move",
    "Next",
    "Number",
    "Offer",
    "One",
    "Option",
    "Options",
    "Parallel",
    "ParlourError",
    "Path",
    "Piece",
    "Pile",
    "Plan",
    "Private",
    "Progress",
    "Prompt",
    "Race",
    "Record",
    "Result",
    "Row",
    "RulesError",
    "ScoreLine",
    "Sealed",
    "Seat",
    "Sentence",
    "Step",
    "Text",
    "Translated",
    "Unavailable",
    "UnknownGame",
    "Unwind",
    "Waiting",
    "Who",
    "Words",
    "Zone",
    "action",
    "field",
    "load",
    "say",
    "shown",
    "start",
    "translatable",
]
