"""Masks credentials in captured text. It goes by their form, so it cannot find every one."""

import re

MASK = "[masked]"

_ISSUED = [
    r"(?:sk|rk|pk)[-_](?=[\w-]{0,80}[0-9A-Z])[\w-]{16,}",  # OpenAI, Anthropic, Stripe
    r"sk-[a-z]{20,}",
    r"(?:gh[pousr]|github_pat|hf|npm|gsk|r8|whsec|lsv2|shpat|dop_v1)_\w{20,}",
    r"(?:glpat|xox[abeprs]|xapp|xai|pplx|tvly|pypi-AgE\w{0,40})-[\w-]{16,}",
    r"(?:AKIA|ASIA)[0-9A-Z]{16}",
    r"AIza[\w-]{30,}",
    r"ya29\.[\w-]{20,}",
    r"SG\.[\w-]{16,}\.[\w-]{16,}",
    r"eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*",  # JSON web tokens
]
_PASSWORD = r"(?:pass(?:word|wd|phrase)|_pass\b|pwd(?!\W{1,3}/))"
_KEY = r"(?:(?:api|access|secret|private|auth)[ _-]?(?:key|token)(?:_[a-z]{1,12})?|secret|token)"
_QUOTED = r"""(?P<quote>["'`])(?P<secret>(?:(?!(?P=quote)).){3,200})(?P=quote)"""
_ASSIGNED = r"""["']?[ \t]{0,8}[:=][ \t]{0,8}(?:\r?\n(?=\S{0,200}\d))?"""
_SAID = r"(?: (?:for|to|of|on|at)(?: \S{1,40}){1,4}?)?(?: is| was| to|['’]s)(?: now| still)?:? "
_WORD = r"""[^\s"'`]"""
_WORD_END = r"""(?=[.,;)]?(?:[\s"'`]|$))"""
# Code that reads a secret, such as os.environ["KEY"] or $TOKEN, holds none.
_NOT_CODE = r"(?![\w.]{1,80}[(\[]|[$<{\[]|(?:str|string|None|null|true|false|self\.\w+)\b)"
# "My password is hunter2" gives one away, and "my password is too short" does not.
_NOT_PROSE = rf"(?={_WORD}{{0,200}}(?:[0-9_!@#$%^&*+=]{_WORD}|[0-9]|(?-i:[a-z][A-Z])|-\w+-))"
_DESCRIPTIONS = (
    r"(?:\w+(?:ed|ing)|wrong|incorrect|correct|invalid|valid|weak|strong|secure|insecure|safe"
    r"|short|long|empty|blank|fine|okay|right|secret|private|optional|gone|lost|reset|unknown)\b"
)

_PATTERNS = [
    re.compile(rf"(?<![\w-])(?P<secret>{'|'.join(_ISSUED)})", re.ASCII),
    re.compile(
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?P<secret>.+?)(?:-----END|\Z)", flags=re.DOTALL
    ),
    re.compile(r"://[^\s:/@]{0,200}:(?P<secret>[^\s/]{1,200})@"),
    re.compile(r"\b(?:Bearer|Authorization: Basic) (?P<secret>(?=\S{0,99}[\d=])[\w.~+/=-]{12,})"),
    *(
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            rf"(?:{_PASSWORD}(?:{_ASSIGNED}|{_SAID})|{_KEY}(?:{_ASSIGNED}| is )){_QUOTED}",
            rf"--{_PASSWORD} {_NOT_CODE}{_NOT_PROSE}(?P<secret>{_WORD}{{4,200}}+)",
            rf"{_PASSWORD}{_ASSIGNED}{_NOT_CODE}(?P<secret>{_WORD}{{4,200}}?){_WORD_END}",
            rf"{_PASSWORD}{_SAID}{_NOT_CODE}{_NOT_PROSE}(?P<secret>{_WORD}{{4,200}}?){_WORD_END}",
            rf"{_PASSWORD} is (?!{_DESCRIPTIONS})(?P<secret>[a-z]{{6,200}})(?=[.,;]| and |$)",
            rf"{_KEY}(?:{_ASSIGNED}|{_SAID}){_NOT_CODE}{_NOT_PROSE}"
            r"(?P<secret>[\w+/=-](?:[\w+/=-]|[.~!@#$%^*:](?=\w)){11,}+)",
        )
    ),
]


def mask_secrets(text: str) -> str:
    for pattern in _PATTERNS:
        text = pattern.sub(_masked, text)
    return text


def _masked(found: re.Match[str]) -> str:
    start, end = found.span("secret")
    return found.string[found.start() : start] + MASK + found.string[end : found.end()]
