"""The rules of Tiny Farms."""

from math import exp
from random import Random

from parlour import (
    About,
    Decision,
    Event,
    Finish,
    Game,
    Move,
    Next,
    One,
    Row,
    Seat,
    Step,
    Words,
    action,
    field,
    shown,
    translatable,
)
from parlour.parts import Die, Pool

from . import hints
from .farms import MILK, Farmer, Player
from .scoring import BESIDE, PENS, horse_points
from .wheel import HORSE, PRINTED, WHEEL, WINDOWS, Animal, landing, showing

ROUNDS = 10
DIE = Die(range(1, 7))
DISTANCES = range(1, 6 + MILK + 1)


class TinyFarms(Game):
    """Draft dice to walk two farmers round a turning wheel, and fill two farms with animals."""

    about = About(
        "Tiny Farms",
        players=[2, 3, 4],
        minutes=15,
        seconds=20,
        credit="Designed by Ben Pinchback and Matt Riddle, published by Dice Hate Me Games and "
        "Motor City Gameworks. The layout of the wheel and the kinds of forest friend are "
        "Parlour's own.",
    )
    statistics = {"milk": "Milk spent", "red": "Turns with the red farmer", "horses": "Horses"}

    players: list[Player] = []
    dice: Pool[int] = field(default_factory=Pool)
    farmers: dict[Farmer, int] = {}
    """The space of each, counted clockwise from the top."""
    turned: int = 0
    """How many spaces the cover has turned in all."""
    round: int = 0
    first: Seat = 0
    arrivals: list[Animal] = []
    """Collected, and still to be placed."""

    def setup(self) -> Next:
        self.players = [Player() for _ in self.seats]
        self.farmers = {Farmer.RED: 0, Farmer.BLUE: len(WHEEL) // 2}
        self.turned = self.chance.roll(len(WHEEL)) - 1
        return Round()

    @shown
    def rounds(self) -> int:
        return ROUNDS

    @shown
    def wheel(self) -> list[str]:
        """Each space's animals, as ids between spaces."""
        return PRINTED

    @shown
    def windows(self) -> list[int]:
        """The cover's windows before it is turned: two places for each space."""
        return WINDOWS

    def walk(self, farmer: Farmer, steps: int) -> int:
        return landing(self.farmers[farmer], steps, self.farmers[farmer.other])

    @shown
    def landings(self) -> dict[Farmer, list[int]]:
        """For each farmer, where one step leads, where two do, and so on."""
        return {farmer: [self.walk(farmer, steps) for steps in DISTANCES] for farmer in Farmer}

    def score_sheet(self) -> list[Row]:
        players = self.players
        return [
            Row("Pigs", [player.points("pigs") for player in players]),
            Row("Sheep", [player.points("sheep") for player in players]),
            Row("Chickens", [player.points("chickens") for player in players]),
            Row("Cows and calves", [player.points("cattle") for player in players]),
            Row("Horses", horse_points([player.animals.count(HORSE) for player in players])),
            Row("Forest friends", [player.points("forest") for player in players]),
            Row("Milk", [player.milk for player in players]),
            Row("Uneven farms", [-player.imbalance for player in players]),
        ]

    def progress(self) -> float:
        placed = sum(len(farm) for player in self.players for farm in player.farms.values())
        return placed / (2 * ROUNDS * len(self.players))

    def banner(self) -> Words | None:
        return "This is the last round." if self.round == ROUNDS else None

    def evaluate(self) -> list[float] | None:
        if self.arrivals:
            return None
        weights = [
            exp((score + hints.promise(player, ROUNDS - len(player.animals) // 2)) / 10)
            for score, player in zip(self.scores() or (), self.players, strict=True)
        ]
        return [weight / sum(weights) for weight in weights]


class Rolled(Event):
    """Round {round}: the dice show {dice}."""

    round: int
    dice: list[int]


class Walked(Event):
    seat: Seat
    die: int
    farmer: Farmer
    to: int
    animals: list[Animal]

    def template(self) -> str:
        if self.farmer is Farmer.RED:
            return translatable("{seat} takes a {die} and walks the red farmer to {animals}.")
        return translatable("{seat} takes a {die} and walks the blue farmer to {animals}.")


class Poured(Event):
    """{seat} spends {milk} milk to go {steps} {steps|space|spaces}."""

    seat: Seat
    milk: int
    steps: int


class Placed(Event):
    seat: Seat
    farmer: Farmer
    animal: Animal
    pen: str
    points: int

    def template(self) -> str:
        if not self.points:
            return ""
        return translatable("{seat} scores {points} with {animal}.")


class Turned(Event):
    """The last die turns the wheel {spaces} {spaces|space|spaces}."""

    spaces: int


class Round(Step):
    def run(self, g: TinyFarms) -> Next:
        g.first = g.round % len(g.seats)
        g.round += 1
        g.emit(Rolled(g.round, g.dice.roll(DIE, g.chance, len(g.seats) + 1)))
        return [*(Draft(seat) for seat in g.around(g.first)), EndRound()]


class EndRound(Step):
    def run(self, g: TinyFarms) -> Next:
        if g.round == ROUNDS:
            milk = Row("Milk left", [player.milk for player in g.players])
            return Finish.totalling(g.score_sheet(), tiebreaks=[milk])
        [left] = g.dice.free
        g.turned += left
        g.emit(Turned(left))
        return Round()


class Draft(Decision):
    """{seat} must take a die and move a farmer."""

    def dice(self, g: TinyFarms) -> One[int]:
        return One(g.dice.free, otherwise="No die with that number is left.")

    def distances(self, g: TinyFarms, die: int) -> One[int]:
        milk = g.players[self.seat].milk
        return One(
            range(max(1, die - milk), die + milk + 1),
            otherwise="Each milk changes the die by one, and a farmer must go at least one space.",
        )

    def farmers(self, g: TinyFarms) -> One[Farmer]:
        farms = g.players[self.seat].farms
        return One(
            Farmer,
            unless=lambda farmer: (
                "That farm is full." if len(farms[farmer]) == len(BESIDE) else None
            ),
        )

    @action(die=dice, steps=distances, farmer=farmers)
    def walk(self, g: TinyFarms, die: int, steps: int, farmer: Farmer) -> Next:
        """Move a farmer"""
        player, milk = g.players[self.seat], abs(steps - die)
        g.dice.take(die, use=str(self.seat))
        g.farmers[farmer] = g.walk(farmer, steps)
        g.arrivals = showing(g.farmers[farmer], g.turned)
        player.milk -= milk
        player.farmer, player.latest = farmer, []
        g.emit(Walked(self.seat, die, farmer, g.farmers[farmer], g.arrivals.copy()))
        if milk:
            g.emit(Poured(self.seat, milk, steps))
        g.tally("milk", self.seat, milk)
        g.tally("red", self.seat, int(farmer is Farmer.RED))
        g.tally("horses", self.seat, g.arrivals.count(HORSE))
        return Place(self.seat, farmer)

    def appeals(self, g: TinyFarms) -> list[tuple[float, Move]]:
        """Each move, with what it is roughly worth."""
        player, found = g.players[self.seat], []
        for farmer in self.farmers(g).options:
            for steps in DISTANCES:
                milk, die = min((abs(steps - die), die) for die in g.dice.free)
                if milk <= player.milk:
                    animals = showing(g.walk(farmer, steps), g.turned)
                    worth = hints.appeal(player, farmer, animals, ROUNDS - g.round) - 1.5 * milk
                    found.append(
                        (worth, Move("walk", {"die": die, "steps": steps, "farmer": farmer}))
                    )
        return found

    def hint(self, g: TinyFarms, random: Random) -> Move:
        return max(self.appeals(g), key=lambda found: found[0])[1]


class Place(Decision):
    farmer: Farmer

    def template(self) -> str:
        if self.farmer is Farmer.RED:
            return translatable("{seat} must place an animal on the red farm.")
        return translatable("{seat} must place an animal on the blue farm.")

    def animals(self, g: TinyFarms) -> One[Animal]:
        return One(g.arrivals, otherwise="You haven't collected that animal.")

    def pens(self, g: TinyFarms, animal: Animal) -> One[str]:
        player = g.players[self.seat]
        farm = player.farms[self.farmer]
        return One(
            PENS,
            unless=lambda pen: "An animal needs an empty pen." if pen in farm else None,
            note=lambda pen: player.gain(self.farmer, animal, pen),
        )

    @action(animal=animals, pen=pens)
    def place(self, g: TinyFarms, animal: Animal, pen: str) -> Next:
        """Place an animal"""
        player = g.players[self.seat]
        g.emit(Placed(self.seat, self.farmer, animal, pen, player.gain(self.farmer, animal, pen)))
        player.farms[self.farmer][pen] = animal
        player.latest.append(pen)
        g.arrivals.remove(animal)
        return self if g.arrivals else None

    def hint(self, g: TinyFarms, random: Random) -> Move:
        animal = g.arrivals[0]
        pen = hints.best_pen(g.players[self.seat].farms[self.farmer], animal)
        return Move("place", {"animal": animal, "pen": pen})
