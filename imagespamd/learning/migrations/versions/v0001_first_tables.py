"""The first tables."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    site = op.create_table(
        "site",
        sa.Column("id", sa.Integer, autoincrement=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("purged_revision", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_site"),
    )
    op.bulk_insert(site, [{"id": 1, "secret": secrets.token_bytes(32), "revision": 0, "purged_revision": 0}])
    op.create_table(
        "pictures",
        sa.Column("id", _ID),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("first_seen", sa.Double, nullable=False),
        sa.Column("last_seen", sa.Double, nullable=False, index=True),
        sa.Column("times_seen", sa.BigInteger, nullable=False),
        sa.Column("width", sa.Integer, nullable=False),
        sa.Column("height", sa.Integer, nullable=False),
        sa.Column("fingerprint", sa.LargeBinary, nullable=False),
        sa.Column("appearance", sa.LargeBinary, nullable=False),
        sa.Column("telling", sa.Boolean, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("probability", sa.Double, nullable=False),
        sa.Column("tests", sa.JSON, nullable=False),
        sa.Column("bundle", sa.Text, nullable=False),
        sa.Column("looks", sa.LargeBinary),
        sa.Column("looks_from", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_pictures"),
        sa.UniqueConstraint("digest", name="uq_pictures_digest"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "previews",
        sa.Column("picture_id", _ID, _picture_of("previews", "CASCADE")),
        sa.Column("created", sa.Double, nullable=False, index=True),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
        sa.Column("reasons", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("picture_id", name="pk_previews"),
    )
    op.create_table(
        "sightings",
        sa.Column("id", _ID),
        sa.Column("picture_id", _ID, _picture_of("sightings", "CASCADE"), nullable=False, index=True),
        sa.Column("message", sa.BigInteger, nullable=False),
        sa.Column("seen", sa.Double, nullable=False, index=True),
        sa.Column("client", sa.Text),
        sa.Column("sender", sa.Text),
        sa.Column("local", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sightings"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "reports",
        sa.Column("picture_id", _ID, _picture_of("reports", None)),
        sa.Column("reporter", sa.Text, index=True),
        sa.Column("label", sa.Text),
        sa.Column("reported", sa.Double, nullable=False, index=True),
        sa.Column("revision", sa.BigInteger, nullable=False, index=True),
        sa.PrimaryKeyConstraint("picture_id", "reporter", name="pk_reports"),
        sa.CheckConstraint("label IN ('spam', 'ham')", name="ck_reports_label"),
    )
    op.create_table(
        "site_models",
        sa.Column("id", _ID),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("looks_from", sa.Text, nullable=False),
        sa.Column("arrays", sa.LargeBinary, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_site_models"),
        sqlite_autoincrement=True,
    )


def _picture_of(table: str, on_delete: str | None) -> sa.ForeignKey:
    return sa.ForeignKey("pictures.id", name=f"fk_{table}_picture_id", ondelete=on_delete)
