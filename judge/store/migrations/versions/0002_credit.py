"""Credit for what is provably right. No table changes, but release 1 would show other marks."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_UNGRADED = """
SELECT id, settings FROM revisions WHERE problem_id NOT IN (
    SELECT problem_id FROM revisions JOIN results ON results.revision_id = revisions.id
)
"""


def upgrade() -> None:
    """A problem with results waits for its teacher's word. One without has no mark to keep."""
    connection = op.get_bind()
    for id, text in connection.execute(sa.text(_UNGRADED)).all():
        problem = json.loads(text)
        # Release 1 stored its own default of 0 as if the teacher had chosen it.
        problem |= {"by_proof": True, "pe_credit": problem["pe_credit"] or None}
        update = sa.text("UPDATE revisions SET settings = :settings WHERE id = :id")
        connection.execute(update, {"id": id, "settings": json.dumps(problem)})
