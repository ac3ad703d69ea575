"""What each player has, and how cookies become victory dice."""

from parlour import Finish, Game, Record, Row, Seat, Words, field, say, shown
from parlour.parts import Pool

from . import events
from .cards import CHORES, TASKS, Chore, Indulgency, Task

DICE = 8
VICTORIES = 3
FULL_JAR = 6
SLOTS = 6
"""On a prank or a dodge card."""
MODIFY_SPOTS = 2
GOAL_LINE = 5


class Slots(Record):
    dice: int = 0
    slot: int = 0
    """The highest that is filled. Tasks raise it without a die."""


class Scallywags(Record):
    """A player's dice on one set of tasks."""

    level: int = 0
    dice: int = 0
    used: bool = False


class Child(Record):
    pool: Pool[int] = field(default_factory=Pool)
    cookies: int = 1
    victories: int = 0
    indulgencies: dict[Indulgency, str] = {}
    chores: dict[Chore, Scallywags] = field(
        default_factory=lambda: {chore: Scallywags() for chore in CHORES}
    )
    prank: Slots = field(default_factory=Slots)
    dodge: Slots = field(default_factory=Slots)
    modifiers: list[int] = []

    def spare(self) -> int:
        """On waking up, the dice that would be shaken."""
        placed = sum(map(len, self.indulgencies.values())) + self.prank.dice
        return DICE - self.victories - placed - sum(one.dice for one in self.chores.values())

    def tasks(self) -> list[Task]:
        return [task for task in TASKS if task.level <= self.chores[task.chore].level]

    def always(self, effect: str) -> int:
        return sum(task.amount for task in self.tasks() if task.effect == effect)

    def at_goal(self) -> bool:
        return all(one.level >= GOAL_LINE for one in self.chores.values())


class House(Game):
    children: list[Child] = []
    mover: Seat = 0
    turns: int = 0
    acting: bool = False
    """Whether the mover has shaken."""

    @shown
    def limits(self) -> dict[str, int]:
        return {"slots": SLOTS, "modify": MODIFY_SPOTS, "goal": GOAL_LINE, "victories": VICTORIES}

    @shown
    def ahead(self) -> list[list[Indulgency]]:
        """By seat, the cards on which its dice would score now."""
        return [
            [card for card, dice in child.indulgencies.items() if self.beats(seat, card, dice)]
            for seat, child in enumerate(self.children)
        ]

    def beats(self, seat: Seat, card: Indulgency, dice: str) -> bool:
        rival = self.children[1 - seat].indulgencies.get(card, "")
        return dice > rival or (dice == rival and bool(self.children[seat].always("ruthless")))

    def scores(self) -> list[int]:
        return [child.victories for child in self.children]

    def feed(self, seat: Seat, cookies: int) -> None:
        child = self.children[seat]
        self.tally("cookies", seat, min(cookies, FULL_JAR - child.cookies))
        child.cookies += cookies
        if child.cookies >= FULL_JAR:
            child.cookies = 1
            self.crown(seat, 1)

    def crown(self, seat: Seat, victories: int) -> None:
        child = self.children[seat]
        child.victories = min(VICTORIES, child.victories + victories)
        self.emit(events.Crowned(seat, victories))
        if child.victories == VICTORIES:
            self.jump(self.finish(say("{seat} has three victory dice.", seat=seat), seat))

    def finish(self, reason: Words, winner: Seat | None = None) -> Finish:
        return Finish(
            self.scores(),
            breakdown=[Row("Victory dice", self.scores())],
            tiebreaks=[Row("Cookies", [child.cookies for child in self.children])],
            winners=None if winner is None else [winner],
            reason=reason,
        )
