"""The ids of the games that come with Parlour, whatever else has been put on the shelf."""

import pkgutil

import parlour.games

BUNDLED = [found.name for found in pkgutil.iter_modules(parlour.games.__path__)]
