"""`parlour`, with one seed for every table, so that a test can play the same game beside it.

python fixed_deals.py SEED serve ...
"""

import sys

from parlour.cli import main
from parlour.engine.starting import seed_bytes
from parlour.site.tables import opening

fixed = seed_bytes(int(sys.argv.pop(1)))
opening.seed_bytes = lambda given: given or fixed
main()
