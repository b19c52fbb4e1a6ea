"""The words and links around pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "mentions",
        sa.Column("id", _ID),
        sa.Column(
            "picture_id",
            _ID,
            sa.ForeignKey("pictures.id", name="fk_mentions_picture_id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("seen", sa.Double, nullable=False, index=True),
        sa.Column("ties", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_mentions"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "letters",
        sa.Column("id", _ID),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("reporter", sa.Text, nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("reported", sa.Double, nullable=False, index=True),
        sa.Column("words", sa.LargeBinary, nullable=False),
        sa.Column("ties", sa.JSON),
        sa.Column("picture", sa.LargeBinary),
        sa.PrimaryKeyConstraint("id", name="pk_letters"),
        sa.UniqueConstraint("digest", "reporter", name="uq_letters_digest"),
        sa.CheckConstraint("label IN ('spam', 'ham')", name="ck_letters_label"),
        sqlite_autoincrement=True,
    )
