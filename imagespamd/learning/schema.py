"""The store's tables. A released format: change them only together with a new file in migrations/versions.

Times are seconds since 1970, in UTC. Ids are never used twice.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

VERSION = "0002"  # of the newest migration

# Later migrations can alter only those constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)
Id = BigInteger().with_variant(Integer, "sqlite")  # SQLite counts up only in an INTEGER

# One row. Whatever changes a verdict takes the next revision in its own transaction. The row's lock makes
# revisions commit in order, so a daemon that asks for those after its own misses none.
site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("secret", LargeBinary, nullable=False),  # keys the reporters' pseudonyms, and tells stores apart
    Column("revision", BigInteger, nullable=False),
    Column("purged_revision", BigInteger, nullable=False),  # withdrawals up to here have left no trace
)

# Each distinct picture that was seen in mail or reported.
pictures = Table(
    "pictures",
    metadata,
    Column("id", Id, primary_key=True),
    Column("digest", LargeBinary, nullable=False, unique=True),  # of its file, and its place in that
    Column("first_seen", Double, nullable=False),
    Column("last_seen", Double, nullable=False, index=True),
    Column("times_seen", BigInteger, nullable=False),  # in mail; 0 when it was only reported
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("fingerprint", LargeBinary, nullable=False),  # its first byte is its format
    Column("appearance", LargeBinary, nullable=False),
    Column("telling", Boolean, nullable=False),  # it could carry a pitch: not a logo or an ornament
    # The model's own judgement, without site knowledge, and the digest of that model's bundle.
    Column("score", Double, nullable=False),
    Column("probability", Double, nullable=False),
    Column("tests", JSON, nullable=False),
    Column("bundle", Text, nullable=False),
    Column("looks", LargeBinary),  # the embedding, as little-endian float16; only with review on
    Column("looks_from", Text),  # the digest of the network that made it
    sqlite_autoincrement=True,
)

# All that shows or quotes mail. Empty unless review is on.
previews = Table(
    "previews",
    metadata,
    Column("picture_id", Id, ForeignKey("pictures.id", ondelete="CASCADE"), primary_key=True),
    Column("created", Double, nullable=False, index=True),
    Column("jpeg", LargeBinary, nullable=False),
    Column("reasons", JSON, nullable=False),
)

# A picture in a message. The only table with addresses.
sightings = Table(
    "sightings",
    metadata,
    Column("id", Id, primary_key=True),
    Column("picture_id", Id, ForeignKey("pictures.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("message", BigInteger, nullable=False),  # a random number that one message's pictures share
    Column("seen", Double, nullable=False, index=True),
    Column("client", Text),
    Column("sender", Text),  # of the envelope; empty for a bounce, null when the protocol names none
    Column("local", Boolean, nullable=False),  # the client logged in, or has no public address
    sqlite_autoincrement=True,
)

# Each reporter's last word on a picture.
reports = Table(
    "reports",
    metadata,
    Column("picture_id", Id, ForeignKey("pictures.id"), primary_key=True),
    Column("reporter", Text, primary_key=True, index=True),  # a pseudonym, or empty for the administrator
    Column("label", Text),  # null once withdrawn, until every daemon has had time to notice
    Column("reported", Double, nullable=False, index=True),
    Column("revision", BigInteger, nullable=False, index=True),
    CheckConstraint("label IN ('spam', 'ham')", name="label"),
)

site_models = Table(
    "site_models",
    metadata,
    Column("id", Id, primary_key=True),
    Column("created", Double, nullable=False),
    Column("looks_from", Text, nullable=False),
    Column("arrays", LargeBinary, nullable=False),
    Column("figures", JSON, nullable=False),
    Column("active", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

# The links and proven sender of a message that was seen, as keys, beside its worst picture.
mentions = Table(
    "mentions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("picture_id", Id, ForeignKey("pictures.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seen", Double, nullable=False, index=True),
    Column("ties", JSON, nullable=False),
    sqlite_autoincrement=True,
)

# Each reporter's last word on a message's words and links.
letters = Table(
    "letters",
    metadata,
    Column("id", Id, primary_key=True),
    Column("digest", LargeBinary, nullable=False),
    Column("reporter", Text, nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("reported", Double, nullable=False, index=True),
    Column("words", LargeBinary, nullable=False),  # slots, each shared by many words
    Column("ties", JSON(none_as_null=True)),
    Column("picture", LargeBinary),  # the digest of its worst picture
    UniqueConstraint("digest", "reporter"),
    CheckConstraint("label IN ('spam', 'ham')", name="label"),
    sqlite_autoincrement=True,
)
