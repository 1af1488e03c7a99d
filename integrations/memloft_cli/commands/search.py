from typing import Annotated

import typer

from memloft import Loft
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def search(
    query: Annotated[str, typer.Argument(help="A question, or a few words.")],
    limit: Annotated[int, typer.Option("--limit", "-n", metavar="N", help="The most hits.")] = 5,
    min_score: Annotated[
        float | None, typer.Option(metavar="SCORE", help="Only hits that score this, 0 to 1.")
    ] = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="TIME", help="Search what held at this time.")
    ] = None,
    kinds: options.Kinds = None,
    tags: options.Tags = None,
    where: options.Where = None,
    session: options.Session = None,
    since: options.Since = None,
    until: options.Until = None,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    shared: options.Shared = None,
    as_json: options.AsJson = False,
) -> None:
    """Search by meaning and by words, best first."""
    filters = options.filters(kinds, tags, where, session, since, until)
    with Loft(store) as loft:
        memory = loft.memory(user, space=space, shared=shared or ())
        hits = memory.retrieve(query, limit=limit, min_score=min_score, as_of=as_of, **filters)
        if not (hits or as_json):
            output.say_nothing_found("Nothing found.", loft, user)
    if as_json:
        output.print_json([hit.to_dict() for hit in hits])
        return
    for hit in hits:
        score = output.plain(f"{hit.score:.2f}", "green")
        output.say(score, output.entry_line(hit.entry, hit.excerpt))
