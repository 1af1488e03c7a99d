import typer

from memloft import Deletion, Loft, UsageError
from memloft_cli import options, output

app = typer.Typer()


@app.command()
def forget(
    kinds: options.Kinds = None,
    tags: options.Tags = None,
    where: options.Where = None,
    session: options.Session = None,
    source: options.Source = None,
    since: options.Since = None,
    until: options.Until = None,
    confirmed: options.Confirmed = False,
    dry_run: options.DryRun = False,
    store: options.Store = None,
    user: options.User = options.DEFAULT_USER,
    space: options.Space = None,
    as_json: options.AsJson = False,
) -> None:
    """Delete what the filters cover, for good.

    It shows what would go, and asks first. What was also said outside the filters stays. With
    --space, only that space is touched.
    """
    filters = options.filters(kinds, tags, where, session, since, until)
    filters |= {} if source is None else {"source": source}
    if not filters:
        raise UsageError("Give a filter, such as --tag. To remove everything, run `memloft erase`.")
    with Loft(store) as loft:
        memory = loft.memory(user, space=space)
        planned = memory.preview_forget(**filters)
        if not (planned.ids or planned.kept or as_json):
            output.say_nothing_found("Nothing matches, so nothing was deleted.", loft, user)
            return
        if dry_run or not (planned.ids or planned.kept):
            output.print_preview(planned, as_json)
            return
        while not confirmed:
            shown = planned
            output.print_preview(shown, as_json=False, stderr=True)
            if not output.agrees("Go ahead, for good?"):
                raise UsageError("Nothing was deleted. Answer y, or add --yes.")
            # An agent may have stored more while the question stood.
            planned = memory.preview_forget(**filters)
            confirmed = _outline(planned) == _outline(shown)
            if not confirmed:
                output.say("The memory has changed meanwhile.", stderr=True)
        memory.forget(**filters)
    output.print_deletion(planned, as_json, in_full=False)


def _outline(deletion: Deletion) -> object:
    return deletion.entries, deletion.cuts, deletion.kept
