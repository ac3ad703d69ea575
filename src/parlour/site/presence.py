"""Who is online, and who is looking at which table. It is kept in memory, and nodes share it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from time import monotonic

from parlour.site import ids, limits
from parlour.store.peers import Peers
from parlour.store.time import MINUTE, now

ONLINE_FOR = 3 * MINUTE
GLANCE_SECONDS = 25
SILENT_SECONDS = 60
"""A page pings more often than this, so one that hasn't has lost its connection."""
_FRESH_SECONDS = 5
"""A sign of life that follows another within this time is no news."""


class Presence:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._seen: OrderedDict[str, int] = OrderedDict()
        self._pages: dict[tuple[str, str], dict[object, float]] = {}
        self._glances: OrderedDict[str, tuple[str, float]] = OrderedDict()
        self.on_leaving: Callable[[str], None] = lambda table_id: None
        """Called when someone's last page, on any node, has stopped showing a table."""
        peers.hear("seen", self._see)
        peers.hear("glances", self._glance)
        peers.hear("looks", self._look)
        peers.hear("looks_away", self._look_away)
        peers.sweeps.append(self._forget_lost_nodes)

    def seen(self, user_id: str) -> None:
        if now() - self._seen.get(user_id, 0) > MINUTE // 2:
            self._see(user_id)
            self._peers.tell("seen", user_id)

    def is_online(self, user_id: str) -> bool:
        return self._seen.get(user_id, 0) > now() - ONLINE_FOR

    def online(self) -> list[str]:
        """Ids, the most recently seen first."""
        self._forget_the_absent()
        return list(reversed(self._seen))

    def looks(self, user_id: str, table_id: str, page: object) -> None:
        """A page shows the table, and is in the foreground."""
        then = self._pages.get((user_id, table_id), {}).get(page)
        if then is None or monotonic() - then > _FRESH_SECONDS:
            self._look(user_id, table_id, page)
            self._peers.tell("looks", user_id, table_id, self._name(page))

    def glances(self, user_id: str, table_id: str) -> None:
        """The same from a page that has no socket, and so can't say when it closes."""
        self._glance(user_id, table_id)
        if ids.looks_right(table_id):
            self._peers.tell("glances", user_id, table_id)

    def looks_away(self, user_id: str, table_id: str, page: object) -> None:
        if page in self._pages.get((user_id, table_id), ()):
            self._look_away(user_id, table_id, page)
            self._peers.tell("looks_away", user_id, table_id, self._name(page))

    def is_looking(self, user_id: str, table_id: str) -> bool:
        glanced_at, then = self._glances.get(user_id, ("", 0))
        if glanced_at == table_id and monotonic() - then < GLANCE_SECONDS:
            return True
        return self.is_connected(user_id, table_id)

    def is_connected(self, user_id: str, table_id: str) -> bool:
        """Looking by a socket, whose end will be noticed."""
        heard = self._pages.get((user_id, table_id), {}).values()
        return any(monotonic() - then < SILENT_SECONDS for then in heard)

    def _name(self, page: object) -> str:
        return f"{self._peers.node}.{id(page)}"

    def _forget_the_absent(self) -> None:
        while self._seen and not self.is_online(next(iter(self._seen))):
            self._seen.popitem(last=False)

    def _see(self, user_id: str) -> None:
        self._forget_the_absent()
        self._seen[user_id] = now()
        self._seen.move_to_end(user_id)
        if len(self._seen) > limits.TRACKED_CALLERS:
            self._seen.popitem(last=False)

    def _look(self, user_id: str, table_id: str, page: object) -> None:
        self._see(user_id)
        self._pages.setdefault((user_id, table_id), {})[page] = monotonic()

    def _glance(self, user_id: str, table_id: str) -> None:
        self._glances[user_id] = (table_id, monotonic())
        self._glances.move_to_end(user_id)
        if len(self._glances) > limits.TRACKED_CALLERS:
            self._glances.popitem(last=False)

    def _look_away(self, user_id: str, table_id: str, page: object) -> None:
        pages = self._pages.get((user_id, table_id), {})
        pages.pop(page, None)
        if not pages:
            self._pages.pop((user_id, table_id), None)
            self.on_leaving(table_id)

    def _forget_lost_nodes(self) -> None:
        for place, pages in list(self._pages.items()):
            for page, then in list(pages.items()):
                if monotonic() - then > SILENT_SECONDS:
                    self._look_away(*place, page)
