"""The course's settings, the names of downloads, and problems that are removed."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("problems", sa.Column("removed_at", sa.Text))
    op.add_column("deliveries", sa.Column("name", sa.Text))
    op.add_column("deliveries", sa.Column("received_at", sa.Text))
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
