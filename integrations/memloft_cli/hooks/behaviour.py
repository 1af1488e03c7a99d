"""What Memloft does at each event, in every client."""

import re
from datetime import datetime

from memloft import checks, limits
from memloft.background.duty import Duty
from memloft.entries.policy import Policy
from memloft.entries.waiting import Waiting
from memloft.messages import Message
from memloft.private import without_private
from memloft.projects import chat_space, real_path
from memloft.storage import switches
from memloft.storage.local import LocalFiles
from memloft.storage.location import local_files
from memloft.text.typed import typed_text, without_notices
from memloft_cli import background
from memloft_cli.hooks import relay, seen
from memloft_cli.hooks.dialects import Dialect, Event
from memloft_cli.hooks.options import Options
from memloft_cli.hooks.problems import only_warning

_BARE_COMMAND = re.compile(r"/[\w:-]+")


def respond(dialect: Dialect, event: Event, options: Options) -> str:
    """Acts on one event, and returns what should go into the model's context."""
    checks.name(options.user, "user")
    local = local_files(options.store)
    off = switches.Switches.read(local.folder)
    if off.paused or off.exclusion_of(event.folder):
        return ""
    if event.kind == "prompt":
        event = event._replace(text=_typed(event.text, local))
        if not event.text:
            return ""
    space = checks.name(options.space or chat_space(event.folder), "space")
    # A store that cannot be written can still be recalled from.
    with only_warning():
        _capture(event, space, options, local)
    try:
        event = event._replace(text=without_private(event.text))
        if event.kind in ("reply", "summary") or (event.kind == "prompt" and not event.text):
            return ""
        context, shown = _relayed(event, space, options, local) or _recalled(event, space, options)
        if not dialect.keeps_recall:
            shown.recalled.clear()
        if event.session:
            with only_warning():
                shown.save(local.folder, options.user, event.session)
        return context
    finally:
        with only_warning():
            background.see_to(options.store, options.user, local)


def _relayed(
    event: Event, space: str, options: Options, local: LocalFiles
) -> tuple[str, seen.Seen] | None:
    # A brief may load the reader, which a server with no duty should not hold.
    if event.kind != "prompt":
        return None
    # The server has another working folder, and needs no password.
    event = event._replace(folder=event.folder and str(real_path(event.folder)))
    request = [event._asdict(), space, options._replace(store=None)._asdict()]
    answer = relay.ask(local.folder, request)
    return (answer[0], seen.Seen(**answer[1])) if answer else None


def _recalled(event: Event, space: str, options: Options) -> tuple[str, seen.Seen]:
    # The index and the models take long to import.
    from memloft_cli.hooks import recalling

    with recalling.open_loft(options.store) as loft:
        return recalling.context_for(loft, event, space, options)


def _typed(prompt: str, local: LocalFiles) -> str:
    text = typed_text(prompt)
    return "" if _BARE_COMMAND.fullmatch(text) or seen.is_scheduled(local.folder, prompt) else text


def _capture(event: Event, space: str, options: Options, local: LocalFiles) -> None:
    """Puts the event's words in the spool, which waits for no lock and no model."""
    seen.note_schedules(local.folder, event.schedules)
    if not options.captures:
        if event.session:
            switches.leave_out(local.folder, event.session)
        return
    role = "user" if event.kind == "prompt" else "assistant"
    if not (text := event.text if role == "user" else without_notices(event.text)):
        return
    session = event.session or ""
    if role != "user" and (noted := seen.withholding(local.folder, session)):
        from memloft_cli.hooks.repeats import without_repeats

        text = without_repeats(text, noted._replace(transcript=event.transcript))
    # With an id or a time, it would differ from its twin in the transcript, once imported.
    said, now = [Message(role, text)], datetime.now().astimezone()
    waiting = Waiting(space, event.session, now, said, event.kind == "summary")
    spool = local.spool(options.user)
    if len(text) > limits.QUICK_CHARACTERS:
        background.hand_over(options.store, options.user, waiting, spool.next_name())
        is_whole, is_known = False, without_private(text) != text
    else:
        is_known = True
        is_whole = waiting.put(spool, policy=Policy.from_environment(options.user))
        Duty(local, options.user).request()
    if role == "user" and session and not is_whole:
        seen.note_withholding(local.folder, session, space, event.transcript, is_known)
