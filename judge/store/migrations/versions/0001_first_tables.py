"""Problems, cases, the roster, hand-ins, results and decisions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table(name: str, links: dict[str, str], *rest: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.Integer, primary_key=True),
        *(
            sa.Column(column, sa.Integer, sa.ForeignKey(f"{table}.id"), nullable=False, index=True)
            for column, table in links.items()
        ),
        *rest,
        sqlite_autoincrement=name == "results",
    )


def _texts(names: str, nullable: bool = False) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=nullable) for name in names.split()]


def upgrade() -> None:
    _table(
        "problems",
        {},
        *_texts("name seed"),
        *_texts("folder", nullable=True),
        sa.UniqueConstraint("name"),
    )
    _table(
        "revisions",
        {"problem_id": "problems"},
        sa.Column("number", sa.Integer, nullable=False),
        *_texts("fingerprint settings source created_at"),
        sa.UniqueConstraint("problem_id", "number"),
    )
    _table(
        "cases",
        {"problem_id": "problems", "revision_id": "revisions"},
        sa.Column("sample", sa.Boolean, nullable=False),
        *_texts("origin", nullable=True),
        *_texts("name group_name state key input answer"),
    )
    _table("roster", {}, *_texts("student person"), sa.UniqueConstraint("student"))
    _table(
        "senders",
        {"problem_id": "problems"},
        *_texts("layout lms_id name email"),
        sa.UniqueConstraint("problem_id", "layout", "lms_id"),
    )
    _table(
        "hand_ins",
        {"sender_id": "senders"},
        *_texts("time serial", nullable=True),
        *_texts("key contents created_at"),
        sa.UniqueConstraint("sender_id", "key"),
    )
    _table(
        "deliveries",
        {"hand_in_id": "hand_ins"},
        *_texts("download"),
        sa.Column("arrival", sa.Integer, nullable=False),
        sa.Column("flagged_late", sa.Boolean),
    )
    _table(
        "files",
        {"hand_in_id": "hand_ins"},
        *_texts("path"),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    _table(
        "results",
        {"hand_in_id": "hand_ins", "revision_id": "revisions"},
        *_texts("applied_at", nullable=True),
        *_texts("picked created_at report"),
        *_texts("counterexample", nullable=True),
    )
    _table("decisions", {"problem_id": "problems"}, *_texts("kind decision"))
