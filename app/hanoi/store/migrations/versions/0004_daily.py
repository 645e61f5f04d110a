"""The date of a game that is a daily puzzle."""

from alembic import op
from sqlalchemy import Column, String

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", Column("daily", String))
