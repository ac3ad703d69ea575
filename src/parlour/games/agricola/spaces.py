"""What each action space lets a player do, beside taking goods."""

from .components import SPACES, Space
from .state import Player, Village
from .tasks import Deal, Kind, Task


def _owed(*kinds: Kind, many: bool = False, then: tuple[Kind, ...] = ()) -> Task:
    return Task(kinds, many=many, then=then, owed=True)


def _lesson(food: int) -> list[Task]:
    return [Task(("occupation",), fee={"food": food} if food else {}, owed=True)]


def _choice(*deals: Deal) -> list[Task]:
    return [Task(("deal",), deals=deals, owed=True)]


_TASKS = {
    "farm_expansion": [_owed("room", many=True), _owed("stable", many=True)],
    "meeting_place": [Task(("minor",))],
    "farmland": [_owed("plow")],
    "side_job": [Task(("stable",), fee={"wood": 1}, owed=True), _owed("bake")],
    "resource_market_3": _choice(Deal({"reed": 1}), Deal({"stone": 1})),
    "lessons_3": _lesson(2),
    "animal_market": _choice(
        Deal({"sheep": 1, "food": 1}), Deal({"boar": 1}), Deal({"cattle": 1}, {"food": 1})
    ),
    "modest_wish": [_owed("child")],
    "major_improvement": [_owed("major", "minor")],
    "fencing": [_owed("fence")],
    "grain_utilization": [_owed("sow", many=True), _owed("bake")],
    "basic_wish": [_owed("child", then=("minor",))],
    "house_redevelopment": [_owed("renovate", then=("major", "minor"))],
    "urgent_wish": [_owed("urgent_child")],
    "cultivation": [_owed("plow"), _owed("sow", many=True)],
    "farm_redevelopment": [_owed("renovate", then=("fence",))],
}


def tasks_at(space: Space, me: Player) -> list[Task]:
    if space.id == "lessons":
        return _lesson(1 if me.occupations else 0)
    if space.id == "lessons_4":
        return _lesson(1 if len(me.occupations) < 2 else 2)
    return _TASKS.get(space.id, [])


def of_stage(g: Village, stage: int) -> list[Space]:
    used = ("", "beginner" if g.options.beginner else "cards", "tile" if g.options.tile else "")
    return [
        one
        for one in SPACES
        if one.stage == stage and len(g.seats) in one.players and one.only in used
    ]
