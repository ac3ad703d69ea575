"""The action phase: placing dice, and using tasks."""

from random import Random
from typing import ClassVar

from parlour import Decision, Many, Move, Next, One, Seat, Words, action, say
from parlour.parts import Die

from . import events, hints
from .cards import (
    CHORES,
    FACES,
    INDULGENCIES,
    LEVELS,
    TASKS,
    Chore,
    Indulgency,
    Task,
    turns,
)
from .house import MODIFY_SPOTS, SLOTS, House, Slots

DIE = Die(FACES)
NO_SUCH_DIE = say("You have no free die of that value.")


def brace(g: House, seat: Seat, slots: Slots, by: int) -> None:
    slots.slot = min(SLOTS, slots.slot + by)
    g.emit(events.Braced(seat, slots is g.children[seat].prank, slots.slot))


def without(dice: list[int], *taken: int) -> list[int]:
    for die in taken:
        dice.remove(die)
    return dice


class Tasking(Decision):
    """A decision in which tasks can be used."""

    phase: ClassVar[str]

    def usable(self, g: House, *effects: str) -> One[Task]:
        child = g.children[self.seat]

        def barred(task: Task) -> Words | None:
            if task.level > child.chores[task.chore].level:
                return "Your dice haven't reached that task."
            if task.when == "always":
                return "That task works by itself."
            if child.chores[task.chore].used:
                return "You can use only one task of each chore in a turn."
            if task.when != self.phase:
                if task.when == "wakeup":
                    return "That task is used when you wake up."
                return "That task is used after the shake."
            if task.effect == "cookie" and not child.spare():
                return "You need a spare die, in case the jar fills."
            if task.effect in ("prank", "dodge"):
                slots = child.prank if task.effect == "prank" else child.dodge
                if not slots.dice:
                    return "That only adds to a die that is there already."
                return "That card is full." if slots.slot == SLOTS else None
            return None

        tasks = [task for task in TASKS if task.effect in effects]
        return One(tasks, barred, otherwise="You have no task for that just now.")

    def use(self, g: House, task: Task) -> None:
        g.children[self.seat].chores[task.chore].used = True
        g.emit(events.Used(self.seat, task))
        g.tally("tasks", self.seat)

    def boosts(self, g: House) -> One[Task]:
        return self.usable(g, "cookie", "prank", "dodge", "six", "ruthless")

    @action(task=boosts)
    def boost(self, g: House, task: Task) -> Next:
        """Use a task"""
        child = g.children[self.seat]
        self.use(g, task)
        if task.effect == "cookie":
            g.feed(self.seat, task.amount)
        else:
            brace(g, self.seat, child.prank if task.effect == "prank" else child.dodge, task.amount)
        return self


class Turning(Decision):
    """A decision in which a die is turned to another face."""

    def free(self, g: House) -> One[int]:
        dice = g.children[self.seat].pool.free
        return One(dice, otherwise=NO_SUCH_DIE, ask="Which die?")

    def faces(self, g: House, task: Task | None, die: int) -> One[int]:
        others = without(g.children[self.seat].pool.free, die)
        return One(
            turns(task, die, others), otherwise="It can't be turned to that.", ask="Into what?"
        )

    def turn(self, g: House, die: int, to: int) -> None:
        g.children[self.seat].pool.turn(die, to)
        g.emit(events.Turned(self.seat, die, to))


class TurnMore(Turning):
    """{seat} may change another die with {task}."""

    task: Task
    left: int

    def arrive(self, g: House) -> Next:
        return self if self.left and g.children[self.seat].pool.free else None

    def hint(self, g: House, random: Random) -> Move:
        found = hints.best_turn(g, self.seat, self.task)
        return Move("change_more", found) if found else Move("stop")

    @action(die=Turning.free, to=lambda self, g, die: self.faces(g, self.task, die))
    def change_more(self, g: House, die: int, to: int) -> Next:
        """Change a die"""
        self.turn(g, die, to)
        return TurnMore(self.seat, self.task, self.left - 1)

    @action()
    def stop(self, g: House) -> Next:
        """No more"""
        return None


class Act(Tasking, Turning):
    """{seat} may place dice and use tasks."""

    phase = "reward"

    def arrive(self, g: House) -> Next:
        g.acting = True
        return self

    def hint(self, g: House, random: Random) -> Move:
        tasks = self.usable(g, "prank", "dodge", "reroll", "nudge", "flip", "match", "set")
        return hints.next_move(g, self.seat, list(tasks.options))

    def cards(self, g: House) -> One[Indulgency]:
        child = g.children[self.seat]

        def barred(card: Indulgency) -> Words | None:
            if card in child.indulgencies:
                return "Your dice are on that card already."
            return None if card.sets(child.pool.free) else "Your free dice don't make that."

        return One(INDULGENCIES, barred)

    def sets(self, g: House, card: Indulgency) -> One[str]:
        """Each is noted with whether it beats the rival's."""
        return One(
            card.sets(g.children[self.seat].pool.free),
            otherwise="Those dice don't fit that card.",
            ask="With which dice?",
            note=lambda dice: g.beats(self.seat, card, dice),
        )

    @action(card=cards, dice=sets)
    def indulge(self, g: House, card: Indulgency, dice: str) -> Next:
        """Indulge"""
        child, faces = g.children[self.seat], [int(face) for face in dice]
        child.pool.take(*faces)
        child.indulgencies[card] = dice
        g.emit(events.Indulged(self.seat, card, faces))
        return self

    def chores(self, g: House) -> One[Chore]:
        child = g.children[self.seat]

        def barred(chore: Chore) -> Words | None:
            level = child.chores[chore].level + 1
            if level > LEVELS[chore]:
                return "You have reached that chore's last task."
            if level not in child.pool.free:
                return say("The next task of that chore takes a {level}.", level=level)
            return None

        return One(CHORES, barred)

    @action(chore=chores)
    def work(self, g: House, chore: Chore) -> Next:
        """Take on a task"""
        child = g.children[self.seat]
        own = child.chores[chore]
        own.level, own.dice = own.level + 1, own.dice + 1
        child.pool.take(own.level)
        task = next(task for task in TASKS if (task.chore, task.level) == (chore, own.level))
        g.emit(events.Worked(self.seat, task, own.level))
        return self

    def fill(self, g: House, slots: Slots, die: int) -> Next:
        g.children[self.seat].pool.take(die)
        slots.dice += 1
        brace(g, self.seat, slots, 1)
        return self

    def prank_full(self, g: House) -> Words | None:
        return "That card is full." if g.children[self.seat].prank.slot == SLOTS else None

    @action(die=Turning.free, unless=prank_full)
    def prank(self, g: House, die: int) -> Next:
        """Prank"""
        return self.fill(g, g.children[self.seat].prank, die)

    def dodge_full(self, g: House) -> Words | None:
        return "That card is full." if g.children[self.seat].dodge.slot == SLOTS else None

    @action(die=Turning.free, unless=dodge_full)
    def dodge(self, g: House, die: int) -> Next:
        """Dodge"""
        return self.fill(g, g.children[self.seat].dodge, die)

    def no_spot(self, g: House) -> Words | None:
        child = g.children[self.seat]
        if len(child.modifiers) == MODIFY_SPOTS:
            return "Both of your modify spots are taken."
        return "It takes one die to change another." if len(child.pool.free) < 2 else None

    def payments(self, g: House) -> One[int]:
        dice = g.children[self.seat].pool.free
        return One(dice, otherwise=NO_SUCH_DIE, ask="Which die do you give up?")

    def others(self, g: House, pay: int) -> One[int]:
        dice = without(g.children[self.seat].pool.free, pay)
        return One(dice, otherwise=NO_SUCH_DIE, ask="Which die do you change?")

    @action(
        pay=payments, die=others, to=lambda self, g, die: self.faces(g, None, die), unless=no_spot
    )
    def modify(self, g: House, pay: int, die: int, to: int) -> Next:
        """Modify"""
        child = g.children[self.seat]
        child.pool.take(pay)
        child.modifiers.append(pay)
        self.turn(g, die, to)
        return self

    def changers(self, g: House) -> One[Task]:
        return self.usable(g, "nudge", "flip", "match", "set")

    @action(task=changers, die=Turning.free, to=Turning.faces)
    def change(self, g: House, task: Task, die: int, to: int) -> Next:
        """Change a die"""
        self.use(g, task)
        self.turn(g, die, to)
        return [TurnMore(self.seat, task, task.amount - 1), self]

    def loose(self, g: House, task: Task) -> Many[int]:
        return Many(g.children[self.seat].pool.free, 1, task.amount, otherwise=NO_SUCH_DIE)

    @action(task=lambda self, g: self.usable(g, "reroll"), dice=loose)
    def reroll(self, g: House, task: Task, dice: list[int]) -> Next:
        """Shake again"""
        self.use(g, task)
        g.emit(events.Shook(self.seat, g.children[self.seat].pool.reroll(DIE, g.chance, dice)))
        return self

    @action()
    def end_turn(self, g: House) -> Next:
        return None
