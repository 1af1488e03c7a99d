"""What Memloft does at each event, in every client."""

import re
from contextlib import closing
from datetime import datetime

from memloft import checks, limits
from memloft.background.duty import Duty
from memloft.entries.policy import Policy
from memloft.entries.waiting import Waiting
from memloft.messages import Message
from memloft.projects import chat_space
from memloft.settings.groups import CaptureSettings, StoreSettings
from memloft.storage import switches
from memloft.storage.local import LocalFiles
from memloft.storage.location import open_store
from memloft.text.typed import typed_text, without_notices
from memloft_cli import background, capture_is_off
from memloft_cli.hooks import seen
from memloft_cli.hooks.dialects import Dialect, Event
from memloft_cli.hooks.options import Options
from memloft_cli.hooks.problems import only_warning

_BARE_COMMAND = re.compile(r"/[\w:-]+")


def respond(dialect: Dialect, event: Event, options: Options) -> str:
    """Acts on one event, and returns what should go into the model's context."""
    checks.name(options.user, "user")
    with closing(open_store(options.store, StoreSettings.model_construct())) as store:
        local = store.local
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
        if event.kind in ("reply", "summary"):
            return ""
        # Only these need the index and a model, which take long to import.
        from memloft_cli.hooks.recalling import context_for

        return context_for(dialect, event, space, options)
    finally:
        with only_warning():
            background.see_to(options.store, options.user, local)


def _typed(prompt: str, local: LocalFiles) -> str:
    text = typed_text(prompt)
    return "" if _BARE_COMMAND.fullmatch(text) or seen.is_scheduled(local.folder, prompt) else text


def _capture(event: Event, space: str, options: Options, local: LocalFiles) -> None:
    """Puts the event's words in the spool, which waits for no lock and no model."""
    seen.note_schedules(local.folder, event.schedules)
    if capture_is_off():
        if event.session:
            switches.leave_out(local.folder, event.session)
        return
    role = "user" if event.kind == "prompt" else "assistant"
    if not (text := event.text if role == "user" else without_notices(event.text)):
        return
    # With an id or a time, it would differ from its twin in the transcript, once imported.
    said, now = [Message(role, text)], datetime.now().astimezone()
    waiting = Waiting(space, event.session, now, said, event.kind == "summary")
    spool = local.spool(options.user)
    if len(text) > limits.QUICK_CHARACTERS:
        background.hand_over(options.store, options.user, waiting, spool.next_name())
    else:
        policy = Policy.from_environment(options.user)
        waiting.put(spool, CaptureSettings.model_construct(), policy=policy)
        Duty(local, options.user).request()
