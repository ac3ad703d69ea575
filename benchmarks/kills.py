"""200 kills at random moments under load, and then an audit. It takes a quarter of an hour.

`tests/site/ordeal.py` has the load and the audit. Give `postgresql` to use that database.
"""

import sys
import tempfile
from contextlib import nullcontext

from tests.site.ordeal import endure
from tests.support.postgres import Cluster

KILLS = 200


def main() -> int:
    on = Cluster() if "postgresql" in sys.argv else nullcontext()
    with on as cluster, tempfile.TemporaryDirectory() as folder:
        checked = endure(folder, KILLS, cluster)
    print(f"After {KILLS} kills, each of these was there exactly once:")
    for what, count in checked.items():
        print(f"{count:>9,} {what}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
