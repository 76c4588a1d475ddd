"""A field says that other programs were passed over, where release 1 said so only in words."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    connection = op.get_bind()
    likely = sa.text("SELECT id, report FROM results WHERE report LIKE '%took % and not %'")
    for id, text in connection.execute(likely).all():
        report = json.loads(text)
        if any(each.startswith("took ") and " and not " in each for each in report["repairs"]):
            marked = json.dumps(report | {"is_one_of_several": True})
            update = sa.text("UPDATE results SET report = :report WHERE id = :id")
            connection.execute(update, {"id": id, "report": marked})
