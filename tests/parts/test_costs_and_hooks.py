import pytest

from parlour import Component
from parlour.parts import Hook, changed, covers, discount, swap, ways_to_pay


class Tool(Component):
    pass


AXE, SAW, RAKE = (Tool(name, name) for name in ("axe", "saw", "rake"))


def test_goods_add_up_and_vanish_at_none():
    assert changed({"wood": 2, "clay": 1}, {"clay": 1, "reed": 1}, -1) == {"wood": 2, "reed": -1}
    assert covers({"wood": 2}, {"wood": 2, "clay": 0})
    assert not covers({"wood": 2}, {"clay": 1})


def test_only_ways_that_no_other_beats_are_kept():
    ways = ways_to_pay(
        [{"clay": 5}, {"clay": 4}], [swap({"clay": 2}, {"wood": 1}, 9), discount("clay")]
    )
    assert ways == [{"wood": 2}, {"clay": 3}, {"clay": 1, "wood": 1}]
    assert ways_to_pay([{"wood": 1}], [discount("wood", 3), discount("clay")]) == [{}]


def test_a_hook_asks_the_given_cards_in_order_and_takes_0_for_an_answer():
    hook = Hook(Tool)
    hook["axe"] = lambda size: size > 1 and size
    hook["saw"] = lambda size: 0
    assert hook.each([SAW, RAKE, AXE], 2) == [(SAW, 0), (AXE, 2)]
    assert (hook([AXE], 1), AXE in hook, RAKE in hook) == ([], True, False)


@pytest.mark.parametrize(("id", "why"), [("axe", "already"), ("ax", "no Tool")])
def test_a_card_that_is_unknown_or_joins_twice_is_named(id, why):
    hook = Hook(Tool)
    hook["axe"] = int
    with pytest.raises(ValueError, match=why):
        hook[id] = int


def test_the_first_answer_replaces_the_usual_one_even_if_it_is_nought():
    class Charm(Component):
        pass

    dull, shy, free, dear = (Charm(name, name) for name in ("dull", "shy", "free", "dear"))
    price = Hook(Charm)
    price["shy"], price["free"], price["dear"] = lambda: False, lambda: 0, lambda: 9
    assert price.first([dull, shy], 3) == 3
    assert price.first([dull, shy, free, dear], 3) == 0
