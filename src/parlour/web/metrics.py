"""What Prometheus reads. It is imported only on a site that has a token for it."""

from __future__ import annotations

import secrets
from collections import Counter as Tally
from contextlib import suppress

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from parlour.site.site import Site
from parlour.site.tables.draft import Draft
from parlour.store import jobs
from parlour.store.errors import StoreError
from parlour.store.time import SECOND, now

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, site: Site, token: str, sockets: Tally[str]) -> None:
        self._site, self._token = site, token
        own = self._registry = CollectorRegistry()
        ProcessCollector(registry=own)
        self._requests = Counter(
            "parlour_requests", "HTTP requests.", ["method", "route", "status"], registry=own
        )
        self._answering = Histogram(
            "parlour_request_seconds", "Time to answer HTTP.", buckets=_SECONDS, registry=own
        )
        self._entries = Counter(
            "parlour_entries", "Moves and other entries saved.", ["game", "kind"], registry=own
        )
        self._commits = Histogram(
            "parlour_commit_seconds", "Time of a group commit.", buckets=_SECONDS, registry=own
        )
        self._failures = Counter(
            "parlour_commit_failures", "Commits that the database could not take.", registry=own
        )
        self._lateness = Gauge(
            "parlour_job_lateness_seconds", "How overdue the most overdue job is.", registry=own
        )
        Gauge("parlour_sockets", "Open WebSockets.", registry=own).set_function(sockets.total)
        Gauge("parlour_watched_tables", "Tables with a socket.", registry=own).set_function(
            lambda: len(site.rooms.watched())
        )
        site.rooms.hooks.append(lambda draft: draft.afterwards(lambda: self._count(draft)))
        site.database.writer.on_commit = self._committed

    def admits(self, authorization: str) -> bool:
        return secrets.compare_digest(authorization.encode(), f"Bearer {self._token}".encode())

    def answered(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._answering.observe(seconds)

    async def read(self) -> bytes:
        with suppress(StoreError):  # The other figures matter most just then.
            due = await self._site.database.read(jobs.earliest)
            self._lateness.set(max(0, now() - (due or now())) / SECOND)
        return generate_latest(self._registry)

    def _count(self, draft: Draft) -> None:
        for _, step in draft.entries:
            self._entries.labels(draft.table.game, step.kind).inc()

    def _committed(self, seconds: float, failed: bool) -> None:
        self._commits.observe(seconds)
        self._failures.inc(failed)
