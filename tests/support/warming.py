"""All that every `parlour serve` does alike at its start. `warm` forks from what imported this."""

import gc
from importlib import import_module

from parlour.engine import shelf
from scripts.bundled import BUNDLED

for module in (
    "parlour.cli",
    "parlour.web.server",
    "parlour.web.app",
    "parlour.site.site",
    "alembic.command",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
):
    import_module(module)
for game in BUNDLED:
    shelf.describe(game)
gc.freeze()
