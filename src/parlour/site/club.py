"""The settings that admins change while the site runs."""

from __future__ import annotations

from msgspec import convert, structs

from parlour.site import names
from parlour.site.moderation.wire import ClubSettings, SettingsChange
from parlour.site.refusals import Refused
from parlour.store import club
from parlour.store.audit import audit
from parlour.store.database import Database


class Club:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.peers.hear("club", self.load)
        database.peers.sweeps.append(self.load)
        self.settings = ClubSettings(
            name="Parlour",
            announcement="",
            registration="open",
            guests=True,
            disabled_games=[],
            private_webhooks=False,
        )

    async def load(self) -> None:
        before = self.settings
        stored = await self._database.read(club.load)
        if self.settings is before:  # Or else what was read may be out of date.
            self.settings = convert(structs.asdict(before) | stored, ClubSettings)

    async def change(self, admin_id: str, request: SettingsChange) -> None:
        values = {k: value for k, value in structs.asdict(request).items() if value is not None}
        if request.name is not None:
            values["name"] = names.clean(request.name)
        if request.announcement is not None:
            values["announcement"] = names.remark(request.announcement, "announcement")
        if request.disabled_games is not None:
            values["disabled_games"] = sorted(set(request.disabled_games))
        peers = self._database.peers
        async with peers.lock("club"):
            await self.load()
            new = {k: value for k, value in values.items() if value != getattr(self.settings, k)}
            lines = [audit(admin_id, f"set_{k}", note=_worded(value)) for k, value in new.items()]
            if new:
                await self._database.commit(*club.save(new), *lines, *peers.hint("club"))
            self.settings = structs.replace(self.settings, **new)

    def offers(self, game: str) -> bool:
        return game not in self.settings.disabled_games

    def must_offer(self, game: str) -> None:
        if not self.offers(game):
            raise Refused(409, "game_disabled", "An admin has taken this game off the shelf.")


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(value) if isinstance(value, list) else str(value)
