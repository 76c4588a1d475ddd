"""The tables. A change here needs a migration in `migrations/versions/`."""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _link(name: str, table: str) -> Column[int]:
    return Column(name, Integer, ForeignKey(f"{table}.id"), nullable=False, index=True)


problems = Table(
    "problems",
    metadata,
    _id(),
    Column("name", Text, nullable=False, unique=True),
    Column("seed", Text, nullable=False),  # Private: it makes the hidden cases.
    Column("folder", Text),  # Relative to the database. A bundled problem has none.
    Column("removed_at", Text),  # All else of a removed problem stays, so that it can come back.
)

revisions = Table(
    "revisions",
    metadata,
    _id(),
    _link("problem_id", "problems"),
    Column("number", Integer, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("settings", Text, nullable=False),  # A Problem, as JSON.
    Column("source", Text, nullable=False),  # The text of problem.toml.
    Column("created_at", Text, nullable=False),
    UniqueConstraint("problem_id", "number"),
)

# Only `state` ever changes, so that an old result still points at what it was run on.
cases = Table(
    "cases",
    metadata,
    _id(),
    _link("problem_id", "problems"),
    _link("revision_id", "revisions"),  # Whose format it is written in.
    Column("name", Text, nullable=False),
    Column("group_name", Text, nullable=False),
    Column("sample", Boolean, nullable=False),
    Column("origin", Text),  # Its recipe. A teacher's own case has none.
    Column("state", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("input", Text, nullable=False),
    Column("answer", Text, nullable=False),
)

roster = Table(
    "roster",
    metadata,
    _id(),
    Column("student", Text, nullable=False, unique=True),
    Column("person", Text, nullable=False),  # A Person, as JSON.
)

# Which student a sender is, is never stored: it follows from the roster and the decisions.
senders = Table(
    "senders",
    metadata,
    _id(),
    _link("problem_id", "problems"),
    Column("layout", Text, nullable=False),
    Column("lms_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("email", Text, nullable=False),
    UniqueConstraint("problem_id", "layout", "lms_id"),
)

hand_ins = Table(
    "hand_ins",
    metadata,
    _id(),
    _link("sender_id", "senders"),
    Column("key", Text, nullable=False),
    Column("time", Text),  # As the LMS gave it, with or without a zone.
    Column("serial", Text),
    Column("contents", Text, nullable=False),  # A Contents, as JSON.
    Column("created_at", Text, nullable=False),
    UniqueConstraint("sender_id", "key"),
)

# A hand-in counts while some download holds it, and the latest of its rows here describes it.
deliveries = Table(
    "deliveries",
    metadata,
    _id(),
    _link("hand_in_id", "hand_ins"),
    Column("download", Text, nullable=False),  # A digest of what it held, whatever its name.
    Column("arrival", Integer, nullable=False),  # The order of imports.
    Column("flagged_late", Boolean),  # The LMS takes its flag back when it grants an extension.
    Column("name", Text),  # The download's. Release 1 kept neither this nor the time.
    Column("received_at", Text),
)

files = Table(
    "files",
    metadata,
    _id(),
    _link("hand_in_id", "hand_ins"),
    Column("path", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# A hand-in's latest applied result counts, and earlier ones are kept. One that is not applied is
# what a regrade has proposed. Ids are never reused, so that a report can be cached by its id.
results = Table(
    "results",
    metadata,
    _id(),
    _link("hand_in_id", "hand_ins"),
    _link("revision_id", "revisions"),
    Column("picked", Text, nullable=False),  # The paths that were chosen, as JSON.
    Column("created_at", Text, nullable=False),
    Column("applied_at", Text),
    Column("report", Text, nullable=False),  # A Report, as JSON.
    Column("counterexample", Text),  # Apart, since it can be large and few views need it.
    sqlite_autoincrement=True,
)

decisions = Table(
    "decisions",
    metadata,
    _id(),
    _link("problem_id", "problems"),
    Column("kind", Text, nullable=False),
    Column("decision", Text, nullable=False),  # A Decision, as JSON.
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),  # As JSON.
)

# A student's link to the site. Its secret is not stored, so a copy of the course signs nobody in.
invitations = Table(
    "invitations",
    metadata,
    _id(),
    Column("student", Text, nullable=False, unique=True),
    Column("person", Text, nullable=False),  # As the roster had them, since an id can be reused.
    Column("token_digest", Text, unique=True),  # None once it is revoked.
    Column("created_at", Text, nullable=False),
    Column("used_at", Text),
)

# What students have tried on the site. No mark depends on it.
checks = Table(
    "checks",
    metadata,
    _id(),
    Column("problem_id", Integer, ForeignKey("problems.id"), nullable=False),
    Column("student", Text, nullable=False),
    Column("number", Integer, nullable=False),  # Among that student's, from 1.
    Column("created_at", Text, nullable=False),
    Column("state", Text, nullable=False, index=True),
    Column("revision_id", Integer, ForeignKey("revisions.id")),
    Column("verdict", Text),
    Column("mistake", Text),
    Column("report", Text),  # A Report, as JSON. Only the latest checks keep this and their files.
    Column("files", LargeBinary),  # A Bundle, as MessagePack.
    UniqueConstraint("problem_id", "student", "number"),
)
