"""The difference between two JSON values, in the form that `wire.Patch` describes."""

from operator import ne
from typing import Any

from msgspec import json

from parlour.site.wire import Patch

_REMOVE: Patch = []
_ABSENT = object()
_CONTAINERS = {dict, list, tuple}
_SMALL = 120
"""Bytes. Looking inside such a value costs more than the few bytes that it could save."""
_FEW = 10
"""A longer list that has mostly changed has shifted, and is sent whole."""


class Differ:
    """Makes patches. Parts that several seats' views share are compared once."""

    def __init__(self) -> None:
        # By identity, so the values must outlive the differ.
        self._done: dict[tuple[int, int], Patch] = {}

    def members(self, old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Patch]:
        patch = {}
        for key, value in new.items():
            before = old.get(key, _ABSENT)
            if before is value:
                continue
            if type(value) not in _CONTAINERS:
                if before != value or type(before) is not type(value):
                    patch[key] = [value]
            elif change := self._value(before, value):
                patch[key] = change
        if old.keys() != new.keys():
            patch.update(dict.fromkeys(old.keys() - new.keys(), _REMOVE))
        return patch

    def _value(self, old: Any, new: Any) -> Patch | None:
        kind = type(new)
        if kind is not type(old):
            return [new]
        if kind not in _CONTAINERS:
            return None if old == new else [new]
        pair = (id(old), id(new))
        if pair not in self._done:
            self._done[pair] = self._container(old, new)
        return self._done[pair]

    def _container(self, old: Any, new: Any) -> Patch | None:
        text = json.encode(new)
        if text == json.encode(old):  # Not `==`, to which [0] is [False].
            return None
        if len(text) <= _SMALL:
            return [new]
        return self.members(old, new) if type(new) is dict else self._items(old, new)

    def _items(self, old: list[Any], new: list[Any]) -> Patch:
        if len(new) < len(old) or 2 * sum(map(ne, old, new)) > len(new) > _FEW:
            return [new]
        patch = {
            index: change
            for index, before in enumerate(old)
            if before is not new[index] and (change := self._value(before, new[index]))
        }
        for index in range(len(old), len(new)):
            patch[index] = [new[index]]
        return patch
