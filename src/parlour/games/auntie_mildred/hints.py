"""Rules of thumb for bots."""

from collections.abc import Iterator
from typing import Any

from parlour import Move, Seat

from .cards import CHORES, INDULGENCIES, LEVELS, Indulgency, Task, turns
from .house import FULL_JAR, MODIFY_SPOTS, SLOTS, House

JAR = FULL_JAR - 1
TASK = 0.6
"""In cookies, like all worth here."""


def prize(card: Indulgency) -> int:
    return card.cookies + JAR * card.victories


def placements(g: House, seat: Seat, dice: list[int]) -> Iterator[tuple[float, Move]]:
    """Each with its worth for a die."""
    child = g.children[seat]
    for card in INDULGENCIES:
        sets = [] if card in child.indulgencies else card.sets(dice)
        if sets and g.beats(seat, card, best := sets[0]):
            safety = 0.5 + int(best[0]) / 10
            yield safety * prize(card) / len(best), Move("indulge", {"card": card, "dice": best})
    for chore in CHORES:
        level = child.chores[chore].level + 1
        if level in dice and level <= LEVELS[chore]:
            yield TASK / (1 + 0.6 * child.victories), Move("work", {"chore": chore})


def best_turn(g: House, seat: Seat, task: Task | None, pay: int = 0) -> dict[str, Any] | None:
    """A change of a die that makes a placement possible."""
    dice, found = g.children[seat].pool.free, []
    if pay:
        dice.remove(pay)
    for die in set(dice):
        others = dice.copy()
        others.remove(die)
        for to in turns(task, die, others):
            found += [(worth, die, to) for worth, _ in placements(g, seat, [*others, to])]
    return dict(zip(("die", "to"), max(found)[1:], strict=True)) if found else None


def exposure(g: House, seat: Seat) -> int:
    """How much more a seat must dodge."""
    child, rival = g.children[seat], g.children[1 - seat]
    hidden = sum(t.amount for t in rival.tasks() if (t.when, t.effect) == ("wakeup", "prank"))
    return min(SLOTS, rival.prank.slot + hidden * bool(rival.prank.dice)) - child.dodge.slot


def stake(g: House, seat: Seat) -> int:
    """What a seat would lose to a prank."""
    child = g.children[seat]
    if child.cookies > 1:
        return 1
    return (JAR if child.victories else 20) if g.children[1 - seat].always("ruthless") else 0


def next_move(g: House, seat: Seat, tasks: list[Task]) -> Move:
    child, dice, short = g.children[seat], g.children[seat].pool.free, exposure(g, seat)
    by_effect = {task.effect: task for task in tasks}
    if short > 0 and "dodge" in by_effect:
        return Move("boost", {"task": by_effect["dodge"]})
    spare = min(dice, key=lambda die: (dice.count(die), die), default=0)
    if spare and 0 < short <= 2 * stake(g, seat):
        return Move("dodge", {"die": spare})
    if best := max(placements(g, seat, dice), key=lambda found: found[0], default=None):
        return best[1]
    for task in reversed(tasks):
        if task.effect in ("nudge", "flip", "match", "set") and (turn := best_turn(g, seat, task)):
            return Move("change", {"task": task, **turn})
    if spare and "reroll" in by_effect:
        task = by_effect["reroll"]
        return Move("reroll", {"task": task, "dice": sorted(dice)[: task.amount]})
    if spare and len(child.modifiers) < MODIFY_SPOTS and (turn := best_turn(g, seat, None, spare)):
        return Move("modify", {"pay": spare, **turn})
    if spare and child.prank.slot < SLOTS:
        return Move("prank", {"die": spare})
    if "prank" in by_effect:
        return Move("boost", {"task": by_effect["prank"]})
    return Move("end_turn")


def standing(g: House, seat: Seat) -> float:
    """Judged between turns. What the next mover has placed is sure to score."""
    child, sure = g.children[seat], seat == g.mover
    placed = sum(
        prize(card) * (1 if sure else 0.35 + int(dice[0]) / 10)
        for card, dice in child.indulgencies.items()
        if g.beats(seat, card, dice)
    )
    levels = sum(one.level for one in child.chores.values())
    short = exposure(g, seat)
    threat = 0 if short <= 0 else min(stake(g, seat), short / 2) if sure else stake(g, seat)
    return JAR * child.victories + child.cookies + placed + TASK * levels - threat
