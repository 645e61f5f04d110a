"""A class's lesson, and what each student has done in Learn, Write and Check."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, false

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column(
        "classes", Column("lesson_ends_at", BigInteger, nullable=False, server_default="0")
    )
    op.add_column("classes", Column("is_paused", Boolean, nullable=False, server_default=false()))
    op.add_column("classes", Column("part", String))
    counts = (
        *("predict_right", "predict_asked"),
        *("write_attempts", "write_failures", "check_attempts", "check_failures"),
    )
    texts = (
        *("screen", "write_verdict", "write_mistake", "check_verdict"),
        *("last_report", "padding", "program"),
    )
    op.create_table(
        "work",
        Column(
            "game_id", String, ForeignKey("students.game_id", ondelete="CASCADE"), primary_key=True
        ),
        Column("seated_at", BigInteger),
        Column("worked_at", BigInteger),
        *(Column(name, Integer, nullable=False, server_default="0") for name in counts),
        *(Column(name, String) for name in texts),
    )
    op.execute("INSERT INTO work (game_id) SELECT game_id FROM students")
