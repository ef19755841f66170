"""The commands that run a school's service."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from taolu.errors import InputError
from taolu.extras import needs_extra

app = typer.Typer()
tokens = typer.Typer(help="Give and revoke the service's tokens.", no_args_is_help=True)
app.add_typer(tokens, name="token")

Workers = Annotated[int, Option(min=1, max=256, help="How many jobs run at once. They share the cores.")]


@app.command()
@needs_extra("server", "serving")
def serve(
    host: Annotated[str, Option(help="The address to listen on. By default, this machine alone.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    workers: Workers = 1,
) -> None:
    """Run the REST API and the pages. Without TAOLU_REDIS_URL, it does the jobs too."""
    from taolu.api.server import serve as serve_school
    from taolu.school.settings import Settings

    serve_school(Settings.from_environment(), host, port, workers, typer.echo)


@app.command()
@needs_extra("cluster", "a worker")
def worker(
    workers: Workers = 1,
    retraining: Annotated[bool, Option(help="Whether it also takes retraining, at low priority.")] = True,
    heartbeat: Annotated[
        Path | None, Option(help="A file to touch every 2 s while connected, for health checks.", dir_okay=False)
    ] = None,
) -> None:
    """Do a server's jobs, as a Celery worker on TAOLU_REDIS_URL."""
    from taolu.school.settings import Settings
    from taolu.workers.worker import work

    work(Settings.from_environment(), workers, retraining, heartbeat)


@tokens.command("create")
def create_token(
    name: Annotated[str, Argument(help="The person. One who is new is added.")],
    role: Annotated[str | None, Option(help="student, curator or admin. A new person is a student by default.")] = None,
) -> None:
    """Print a new token. It is not shown again."""
    from pydantic import TypeAdapter, ValidationError

    from taolu.school import people
    from taolu.school.fields import Name
    from taolu.school.school import School
    from taolu.school.settings import Settings

    try:
        name, chosen = TypeAdapter(tuple[Name, people.Role | None]).validate_python((name, role and role.lower()))
    except ValidationError:
        raise InputError(f"give a name of 1 to 200 characters, and a role of {', '.join(people.ROLES)}") from None
    with School(Settings.from_environment()).writing() as connection:
        person = people.person_named(connection, name) or people.add_person(connection, name, chosen or "student")
        if chosen not in (None, person.role):
            raise InputError(
                f"{person.name} has the role {person.role}; an admin can change it on the pages or by REST"
            )
        token = people.issue_token(connection, person, "command line").token
    typer.echo(token)


@tokens.command("revoke")
def revoke_tokens(name: Annotated[str, Argument(help="The person.")]) -> None:
    """Revoke all of a person's tokens. Their recordings stay."""
    from taolu.school import people
    from taolu.school.school import School
    from taolu.school.settings import Settings

    with School(Settings.from_environment()).writing() as connection:
        if (person := people.person_named(connection, name)) is None:
            raise InputError(f"there is nobody called {name!r}")
        count = connection.execute(people.tokens.delete().filter_by(person=person.id, parent=None)).rowcount
    typer.echo(f"Tokens revoked: {count}")
