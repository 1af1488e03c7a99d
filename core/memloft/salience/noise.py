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
_PING = r"(?:heartbeat|ping|pong|keep[ -]?alive|health ?check|tick|no_reply)"
_SCHEDULER = r"(?:schedul(?:er|ed)|cron|timer|automated|automatic|periodic|hourly|system)"
_MACHINE = re.compile(
    rf"\W*(?:{_PING}|scheduler|cron)(?:[ _](?:ok|check|job|{_PING}))?\s*(?:[\]):#@—–-]"
    rf"|at \d|\d|\W*$)"
    rf"|\W*{_SCHEDULER}\W+(?:\w+\W+){{0,2}}?(?:{_PING}|check-?in)\b"
    rf"|\W*[\[(<]\W*(?:{_SCHEDULER}|{_PING})\b[^\])>]*[\])>]",
    re.IGNORECASE,
)
_FIRST_PERSON = re.compile(r"\b(?:i|my|we|our)\b", re.IGNORECASE)


def is_noise(text: str) -> bool:
    if len(text) > _LONGEST:
        return False
    if _MACHINE.match(text) and not _FIRST_PERSON.search(text):
        return True
    return _PLEASANTRIES.issuperset(re.findall(r"\w+", text.lower()))
