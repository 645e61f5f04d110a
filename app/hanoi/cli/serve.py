from typing import Any

import click


@click.command(context_settings={"auto_envvar_prefix": "HANOI"})
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to your network."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=5050, show_default=True, help="0 picks any."
)
@click.option("--database", metavar="URL", help="Default: a SQLite file in your data folder.")
@click.option("--redis", metavar="URL", help="Joins processes that share a PostgreSQL database.")
@click.option("--proxy", is_flag=True, help="Trust the X-Forwarded headers of one reverse proxy.")
@click.option("--no-rate-limit", is_flag=True, help="Lift the limits per address and connection.")
@click.option("--reload", is_flag=True, help="For development: follow edits to Hanoi's own files.")
def serve(**options: Any) -> None:
    """Run the game's web server.

    Each option is also an environment variable: HANOI_PORT, HANOI_DATABASE and so on.
    """
    from hanoi.cli import reload

    if options["reload"] and not reload.is_child():
        raise click.exceptions.Exit(reload.keep_restarting(options["port"]))

    from gevent import monkey

    # Before the imports below, so that all of them get cooperative sockets and locks.
    monkey.patch_all()

    from hanoi.web import server
    from hanoi.web.settings import CannotStart, Settings

    try:
        server.serve(Settings(**options))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error
