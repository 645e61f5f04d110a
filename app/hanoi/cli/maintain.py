"""The operator's commands. Both are safe beside a running server."""

import time
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from hanoi.cli.terminal import say

# SQLite has one writer, and a server that waits for it looks again this often.
_SERVERS_TURN_SECONDS = 0.02

_database_option = click.option(
    "--database", metavar="URL", envvar="HANOI_DATABASE", help="As for `hanoi serve`."
)


@click.command()
@click.option("--days", type=click.IntRange(0, 36500), required=True, help="How long untouched.")
@click.option("--classes", "with_classes", is_flag=True, help="Also such classes and their games.")
@click.option("--dry-run", is_flag=True, help="Only count them.")
@_database_option
def prune(days: int, with_classes: bool, dry_run: bool, database: str | None) -> None:
    """Delete games that nobody has touched for a long time."""
    from hanoi.store import classes, clearing
    from hanoi.store.erasing import erase_deleted_names
    from hanoi.store.opening import CannotOpen, open_database

    _existing_file(database)
    try:
        store = open_database(database)
    except CannotOpen as error:
        raise click.ClickException(str(error)) from error
    with closing(store):
        codes = store.run(partial(clearing.idle_classes, days=days)) if with_classes else []
        if dry_run:
            count = store.run(partial(clearing.count_games, which=clearing.idle(days)))
            click.echo(f"Would delete games: {count}, classes: {len(codes)}.")
            return
        count = 0
        for deleted in clearing.clear_games(store, clearing.idle(days)):
            count += deleted
            time.sleep(_SERVERS_TURN_SECONDS if deleted else 0)
        for code in codes:
            store.run(partial(classes.remove, code=code))
            time.sleep(_SERVERS_TURN_SECONDS)
        if codes:
            erase_deleted_names(store)
        click.echo(f"Deleted games: {count}, classes: {len(codes)}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@_database_option
def backup(file: Path, database: str | None) -> None:
    """Copy the SQLite database to FILE, which must be new."""
    import sqlite3

    from hanoi.store.backup import back_up

    source = _existing_file(database)
    if source is None:
        raise click.UsageError("This command copies SQLite. For PostgreSQL, use pg_dump.")
    try:
        back_up(source, file)
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Cannot back up {source} to {file}: {error}") from error
    say(f"Backed up {source} to {file}.")


def _existing_file(database: str | None) -> Path | None:
    """The SQLite file, or None for PostgreSQL. A mistyped path must not become a new database."""
    from hanoi.store.opening import CannotOpen, database_url, is_sqlite

    try:
        url = database_url(database)
    except CannotOpen as error:
        raise click.UsageError(str(error)) from error
    if not is_sqlite(url):
        return None
    if not (path := Path(str(url.database))).is_file():
        raise click.ClickException(f"There is no database at {path}.")
    return path
