"""Races, and each racer's place in one."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "races",
        Column("id", String, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("is_scramble", Boolean, nullable=False),
        Column("rules", String, nullable=False),
        Column("start", String, nullable=False),
        Column("goal", String, nullable=False),
        Column("rematch_id", String, ForeignKey("races.id", ondelete="SET NULL"), index=True),
    )
    op.add_column("games", Column("race_id", String))
    op.add_column("games", Column("racer_number", Integer))
    op.add_column("games", Column("starts_at", BigInteger))
    op.create_index("ix_games_race_id", "games", ["race_id"])
