"""`parlour` as a later release, with one more migration: python next_release.py SCRATCH ..."""

import shutil
import sys
from pathlib import Path

from parlour.cli import main
from parlour.store import migrations

SCRIPT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{latest}"

def upgrade():
    op.add_column("users", sa.Column("nickname", sa.Text))
"""

if __name__ == "__main__":
    scratch = Path(sys.argv.pop(1))
    shutil.copytree(migrations._HERE, scratch, dirs_exist_ok=True)
    (scratch / "versions/9999_next.py").write_text(SCRIPT.format(latest=migrations.REVISIONS[-1]))
    migrations._HERE = scratch
    migrations.REVISIONS.append("9999")
    main()
