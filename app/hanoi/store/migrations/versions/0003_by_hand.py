"""Whether a round was solved with no tower move, as every round before this was."""

from alembic import op
from sqlalchemy import Boolean, Column, true

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", Column("by_hand", Boolean, nullable=False, server_default=true()))
