"""Messages that say nothing: acknowledgements, greetings and machines' pings."""

import re

_LONGEST = 200
_PLEASANTRIES = frozenset(
    """a ack acknowledged afternoon again ah all alright and any anytime awesome bye can cheers cool
    course do done evening fine for good goodbye got great ha haha hello help helps hey hi hm hmm i
    is it k kk later lol lot makes many morning much my nice night no noted np of oh ok okay perfect
    please pleasure problem re right roger s see sense so sounds sure thank thanks that the there
    thx time ty understood very welcome will worries wow yeah yep yes you yup
    """.split()  # noqa: SIM905
)
_PINGS = frozenset(
    """automated cron heartbeat healthcheck keepalive ping pong scheduled scheduler tick timer
    no_reply heartbeat_ok""".split()  # noqa: SIM905
)
_STATUS = frozenset(
    """action alive am anything are at attention automatic check checking completed daily due event
    every fired health hourly idle if in interval job message min minute minutes needed needs new
    none nothing otherwise pending periodic pm poll received reminder reply report required routine
    run running sent status still system t task tasks to trigger triggered up updates utc wake z
    """.split()  # noqa: SIM905
)


def is_noise(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    if _PLEASANTRIES.issuperset(re.findall(r"\w+", text.lower())):
        return True
    # A ping carries times and counters, but no word that could be a fact.
    words = set(re.findall(r"[^\W\d]+", text.lower()))
    return bool(words & _PINGS) and words <= _PINGS | _STATUS | _PLEASANTRIES
