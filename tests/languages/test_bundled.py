"""The catalogues of the site and the bundled games are whole, and so is their extraction."""

import re
from functools import cache

import msgspec
import pytest

import parlour
from parlour import IllegalMove, Move, bots
from parlour.engine import shelf
from parlour.engine.rulebook import rulebook
from parlour.languages import catalogues
from parlour.studio import translations
from parlour.studio.check import tables
from scripts.bundled import BUNDLED

LANGUAGES = ["de", "es", "fr"]
MOVES = 240
"""For each game, shared between its tables."""


@cache
def source(name):
    if name == "site":
        return translations.of_site()
    return translations.of_game(rulebook(shelf.installed(name)))


@pytest.mark.parametrize("name", ["site", *BUNDLED])
def test_catalogues_are_complete_sound_and_current(name):
    advice = f"Run `parlour translate {name}`, and fill in what is new."
    review = translations.review(source(name))
    assert review.faults == []
    assert review.untranslated == {tag: [] for tag in LANGUAGES}, advice
    for tag, path in catalogues.files(source(name).folder).items():
        stale = {one.id for one in catalogues.parse(path) if one.id} - set(source(name).templates)
        assert not stale, advice
        assert catalogues.load(source(name).folder, tag).model_made


@pytest.mark.parametrize("game", BUNDLED)
def test_help_pages_have_the_parts_of_the_english_one(game):
    def shape(name):
        return re.findall(
            r"^(#+ |- |\d\. |\|)", (shelf.folder(game) / name).read_text("utf-8"), re.MULTILINE
        )

    for tag in LANGUAGES:
        assert shape(f"help.{tag}.md") == shape("help.md"), f"Bring help.{tag}.md up to date."


def words_in(value):
    """Every template and component's name in some JSON."""
    if isinstance(value, dict):
        if isinstance(value.get("text"), str) and set(value) <= {"text", "args"}:
            yield value["text"]
        if "component" in value:
            yield value["name"]
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from words_in(item)


def what_players_get(game, table, seed, moves):
    match = parlour.start(game, table.players, options=table.options, seed=seed)
    yield match.opening.events
    for number in range(moves):
        if match.result:
            break
        seat = match.active[0]
        move = bots.choose(match, seat, "random", seed=number)
        yield match.prompts(seat), match.progress(), match.view(seat)
        if move.args:
            with pytest.raises(IllegalMove) as refused:
                match.play(seat, Move(move.action, dict.fromkeys(move.args, "?"), move.decision))
            yield refused.value.reason
        yield match.play(seat, move).events
    for seat in range(table.players):
        if not match.result and seat not in match.progress().eliminated:
            yield match.concede(seat).events
    yield match.result


@pytest.mark.parametrize("game", BUNDLED)
def test_all_that_random_games_say_is_extracted(game):
    heard = translations.Source(game, shelf.folder(game))
    covering = tables.covering(rulebook(shelf.installed(game)))
    for seed, table in enumerate(covering):
        for got in what_players_get(game, table, seed, MOVES // len(covering)):
            heard.add(words_in(msgspec.to_builtins(got)))
    assert len(heard.templates) > 5
    assert set(heard.templates) - {*source(game).templates, *source("site").templates} == set()
