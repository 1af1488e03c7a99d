"""Secrets beside a name that says what they are, in code, settings, Markdown or prose."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from memloft.text.masking import values
from memloft.text.masking.values import Span, Value, is_description, is_no_word, is_random

_START = r"(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))"
# What a value must look like depends on the group that names it. See `_is_secret`.
_LABEL = re.compile(
    r"(?=[abcdehjklmoprstwş密口パ비п])(?:"
    rf"(?P<password>pass[ -]?(?:word|phrase|code)|passwd|{values.FOREIGN_PASSWORDS}"
    r"|(?<=[a-z]_)pass|(?:store|key|require|ssh)pass|r[ow]community"
    rf"|{_START}(?:pwd|pw|p/w|psk|senha))"
    r"|(?P<key>(?:api|access|secret|private|auth|master|signing|encryption|account|licen[sc]e)"
    r"[ _-]?key|secret|token|credentials?|密钥)"
    rf"|{_START}(?P<pin>pin(?: code| number)?|cv[vc]2?|security code)"
    r"|(?P<code>(?:recovery|backup) (?:codes?|key)|(?:product|activation) key)"
    rf"|{_START}(?P<maybe>key|pass|auth|salt|sig|signature|appid|session_?id|sid|jwt|pat|phpsessid|jsessionid|oauth)"
    r")(?:[_-](?:base|data|value|prod|production|dev|staging|test|live|old|new|\d{1,2}))?(?![a-z])",
    re.IGNORECASE,
)
_OTHER_KIND_OF_KEY = re.compile(
    rf"{_START}(?:pub(?:lic|lishable)?|cache|primary|foreign|partition|sort|idempotency|object|row"
    r"|host|gpg|recv|site|page|next|continuation|[be]os|pad|stop|dedupe?|lock|item|redis)[ _-]?$",
    re.IGNORECASE,
)
_NEXT_LINE = r"(?:\r?\n[ \t]{0,12}){1,2}(?:```\w{0,12}\r?\n)?"
_ASSIGNED = re.compile(
    r"""(?:\\?["'`]|\*{1,2}|__)?\]?(?: \([\w -]{1,30}\))?(?:: ?\w{3,9}(?= = ))?[ \t]{0,20}"""
    r"(?P<sign>:=|=>|=(?!=)|[:：](?!:))(?:\*{1,2}(?=\s)|__(?=\s))?[ \t]{0,20}(?:\*\*(?=\w))?"
    rf"(?P<below>{_NEXT_LINE})?"
    r"""|>(?=[^\s<]{1,200}</)|["']?[ \t]{0,4}(?:\r?\n[ \t]{0,20})?value[=:] ?|["'], ?(?=["'])"""
    r"""|\((?=["'])"""
)
_SAID = re.compile(
    r"(?: (?:for|to|of|on|at|in|from|I|we|you)(?: [^\s.!?]{1,40}(?:\.\w{1,20}){0,3}){1,6}?)??"
    r"(?: (?:is|are|was|to|ist|lautet|est|es|é)|['’]s| ?[:=]| [-–—])"
    r"(?: (?:now|still|just|currently|set to|changed to|reset to))?:? (?:\*\*(?=\w))?|[是为は] ?",
    re.IGNORECASE,
)
_SPACE = re.compile(r" {1,4}|\r?\n")
_ENDS_LINE = re.compile(r"[.;]?[ \t]{0,20}(?:\r?\n|\Z)|[;&]\w")
_ENDS_CLAUSE = re.compile(r"[.,;](?:\s|\Z)| and |\n|\Z| \(?(?:all|in|no) (?:lower|caps|spaces|one)")
_STATES = re.compile(r"(?: (?:for|to|on)(?: [\w.-]{1,30}){1,3})? is (?:just |still |now )?")
_CONDITION = re.compile(r"\b(?:if|when|whether|unless|that|sure|a|each|every) (?:\w+ ){0,2}$", re.I)
_SETS = re.compile(r"(?i)\b(?:(?:re)?set|chang|updat|rotat|switch|default)")
_OTHER_VARIABLE = re.compile(r"(?i)(?:^|_)(?:key|secret|password|token)$")
_SPEAKS_OF_IT = re.compile(r"(?i)pass(?:word|phrase)|\b(?:is|be|not|must|enter|please|the)\b")
_NAMED_AFTER = re.compile(
    r"(?<!\S)[\"'`]?(?P<value>[^\s\"'`]{6,100}+)[\"'`]? (?:is|as) (?:the|my|our|your|her|his|their)"
    r" (?:\w{1,20} ){0,2}?(?:(?P<password>pass(?:word|phrase))|api key|token)(?=[.,;]|\s*+$| for )",
    re.IGNORECASE | re.MULTILINE,
)
_IN_GROUPS = re.compile(
    r"\bapp password(?: is|:) (?P<letters>(?:[a-z]{4} ){3}[a-z]{4})\b"
    r"|\bpass(?:phrase|word)(?: (?:for|to|on)(?: \w{1,20}){1,4})?(?: is|:) "
    r"(?!(?:[a-z]{3,9} ){0,7}(?:[a-z]+(?:ing|ly)|too|very|that|what|this|same|still|all|under"
    r"|only|from|over|than|just|never|but|now|again|here|its|our|long|wrong)\b)"
    r"(?!(?:[a-z]{3,9} ){0,7}(?:the|and|for|your?|not|when|with|[a-z]+ed) )"
    r"(?P<phrase>(?:[a-z]{3,9} ){3,7}[a-z]{3,9})(?=\.?(?:\n|\Z))"
    r"|\b(?:backup|recovery) codes(?: are|:)\s{1,4}"
    r"(?P<codes>(?:(?=[a-z -]{0,12}\d)[a-z\d]{4,10}(?:-[a-z\d]{4,10}){0,3}"
    r"(?:,?\s{1,4}|\b)){1,16}(?<![\s,]))"
    r"|\bsecurity (?:answer|question)(?: is|:) (?=\w{3,20}(?:[.,]|\s*+\Z))"
    r"(?!wrong|\w+ed\b)(?P<answer>\w+)"
    r"|\b(?:wallet|12|24) (?:words (?:are|is)|from):? "
    r"(?!(?:[a-z]{3,8} ){0,11}(?:the|and|for|your) )(?P<wallet>(?:[a-z]{3,8} ){11,23}[a-z]{3,8})\b"
    r"|\b(?:totp|2fa|mfa|otp|authenticator) (?:seed|secret|key)(?: is|:|=)? ?"
    r"(?P<seed>(?-i:[A-Z2-7]{16,}+))"
    r"|\b(?:(?:seed|recovery) phrase|mnemonic|(?:seed|wallet|recovery) words)"
    r"(?: (?:for|to|on)(?: \w{1,20}){1,3})?"
    r"(?:(?: is| are)? ?[:=]\s{0,4}| (?:is|are) (?!an? |the ))[\"']?"
    r"(?!(?:[a-z]{3,8} ){0,11}(?:the|and|for|your) )(?P<words>(?:[a-z]{3,8} ){11,23}[a-z]{3,8})\b",
    re.IGNORECASE,
)
# In India, a PIN code is a postcode.
_POSTAL = re.compile(r"(?is)(?:address|postal|delivery).{0,60}pin code|pin code.{0,60}address")
_CELL = re.compile(r"(?<=\|)[ \t*`]*+(?P<text>[^|\n]*+)(?=\|)")


class _Link(Enum):
    """How firmly the text ties a value to its label."""

    ASSIGNED = auto()
    SAID = auto()
    BESIDE = auto()


def find(text: str) -> Iterator[Span]:
    for label in _LABEL.finditer(text):
        is_vague = label[0].lower() in ("key", "token")
        before = (max(label.start() - 16, 0), label.start())
        if not (is_vague and _OTHER_KIND_OF_KEY.search(text, *before)):
            yield from _after(text, label)
    for found in _NAMED_AFTER.finditer(text):
        value = Value(found["value"], *found.span("value"), quoted=False)
        fits = _is_strong(value.text) if found["password"] else is_random(value.text)
        if fits and value.is_literal:
            yield value.span
    yield from (found.span(found.lastgroup or 0) for found in _IN_GROUPS.finditer(text))
    yield from _in_tables(text)


def _after(text: str, label: re.Match[str]) -> Iterator[Span]:
    for link, pattern in zip(_Link, (_ASSIGNED, _SAID, _SPACE), strict=True):
        if not (joint := pattern.match(text, label.end())):
            continue
        value = values.value_at(text, joint.end())
        is_loose = link is _Link.ASSIGNED and (joint["below"] or not joint["sign"])
        if value and _is_secret(text, label, _Link.BESIDE if is_loose else link, value):
            yield values.whole(text, value)
            return
        if link is _Link.ASSIGNED and not is_loose:
            return


def _is_secret(text: str, label: re.Match[str], link: _Link, value: Value) -> bool:
    word = value.text
    if _is_in_environment(text, label, value):
        return True
    if not value.is_literal or (link is _Link.SAID and _is_destination(text, label, value)):
        return False
    if label["password"]:
        return _is_password(text, label, link, value)
    if label["pin"]:
        is_named = link is not _Link.BESIDE or label["pin"].isupper()
        is_named &= not _POSTAL.search(text, max(label.start() - 60, 0), value.end + 30)
        return (
            is_named
            and word.isdigit()
            and (4 if "pin" in label[0].lower() else 3) <= len(word) <= 8
        )
    if label["code"]:
        return link is not _Link.BESIDE and len(word) >= 8 and is_no_word(word)
    if label[0].lower() == "pass":
        return link is _Link.ASSIGNED and _is_strong(word) and _ends_line(text, value)
    if not re.fullmatch(r"[\w+/=.~:%|-]+", word):
        return (
            bool(label["key"]) and link is _Link.ASSIGNED and _is_strong(word) and len(word) >= 12
        )
    if label["maybe"]:
        is_uuid = bool(re.fullmatch(r"\w{8}(?:-\w{4}){3}-\w{12}", word))
        return link is not _Link.BESIDE and is_random(word) and not is_uuid
    if is_random(word, 20 if link is _Link.BESIDE else 12):
        return True
    # Unlike tokens, secrets and keys are often thought up by people.
    is_chosen = "token" not in label[0].lower() or text[label.start() - 1 : label.start()] == "_"
    if (
        link is _Link.ASSIGNED
        and is_chosen
        and value.quoted
        and not label[0].lower().startswith("c")
    ):
        return len(word) >= 8 and not (is_description(word) or _is_name(word))
    return link is not _Link.BESIDE and len(word) >= (8 if is_chosen else 12) and _is_strong(word)


def _is_in_environment(text: str, label: re.Match[str], value: Value) -> bool:
    """After `JWT_SECRET=` even plain words are the value itself, unless they name another."""
    is_set = label[0].isupper() and text[label.end() : value.start] == "="
    if not is_set or label.lastgroup not in ("password", "key") or "TOKEN" in label[0]:
        return False
    word = value.text
    is_other = values.is_placeholder(word) or is_description(word) or _OTHER_VARIABLE.search(word)
    return bool(re.fullmatch(r"[\w-]{6,}", word)) and not is_other


def _is_destination(text: str, label: re.Match[str], value: Value) -> bool:
    """As in "add the password to UserModel", unlike "set the password to hunter2"."""
    is_to = text.endswith(" to ", label.end(), value.start - value.quoted)
    return is_to and not _SETS.search(text, max(label.start() - 60, 0), value.start)


def _is_password(text: str, label: re.Match[str], link: _Link, value: Value) -> bool:
    word = value.text
    if link is _Link.BESIDE:
        is_statement = text.startswith(" '", label.end()) and label[0].isupper()
        return _is_strong(word) or (is_statement and value.quoted)
    if value.quoted:
        is_message = bool(_SPEAKS_OF_IT.search(word)) and not any(map(str.isdigit, word))
        return len(word) >= 3 and not (is_message or is_description(word) or _is_name(word))
    if re.fullmatch(r"[A-Za-z]+(?:_[a-z]+|[A-Z][a-z]+)+", word) and link is _Link.ASSIGNED:
        # A variable, unless it stands as in a settings file.
        is_spaced = text[value.start - 2 : value.start] == "= "
        return not is_spaced and _ends_line(text, value)
    if is_no_word(word):
        return link is _Link.ASSIGNED or not is_description(word)
    if len(word) < 4 or is_description(word) or not word.isascii():
        return False
    if link is _Link.ASSIGNED:
        return text[label.end() : value.start] == "=" or _ends_line(text, value)
    # Only where nothing else can be meant: "my password is swordfish".
    is_stated = bool(_STATES.fullmatch(text, label.end(), value.start))
    is_stated &= word.isalpha() and len(word) >= 6
    is_rule = _CONDITION.search(text, max(label.start() - 40, 0), label.start())
    return is_stated and not is_rule and bool(_ENDS_CLAUSE.match(text, value.end))


def _is_strong(word: str) -> bool:
    """Whether it mixes letters with digits or signs, as a password does and a name does not."""
    is_name = re.fullmatch(r"[A-Za-z]+(?:[_./:-]\w+)+:?|\w+=.*|[\w.+-]+@\w+\.[a-z.]+", word)
    is_mixed = re.search(r"\d|[!@#$%^&*+~].", word) and re.search(r"[A-Za-z]{2}|[A-Za-z]\W", word)
    if len(word) < 6 or " " in word or not is_no_word(word):
        return False
    return is_random(word, 10) or bool(is_mixed and not is_name)


def _is_name(word: str) -> bool:
    """Whether it names a setting or a header, such as `OPENAI_API_KEY` or `X-Api-Key`."""
    return bool(re.fullmatch(r"[A-Z]+(?:_[A-Z0-9]+)+|(?i:[a-z_.-]*(?:key|token))", word))


def _ends_line(text: str, value: Value) -> bool:
    return bool(_ENDS_LINE.match(text, value.end + value.quoted))


def _in_tables(text: str) -> Iterator[Span]:
    """The cells of a Markdown table that are below a label, or to the right of one."""
    header: list[re.Match[str] | None] = []
    end = -2
    for row in re.finditer(r"^[ \t]*+\|.*", text, re.MULTILINE):
        cells = list(_CELL.finditer(text, *row.span()))
        labels = [_ending_label(cell["text"].rstrip(" *`:")) for cell in cells]
        if row.start() != end + 1:
            header = labels
        end = row.end()
        for index, cell in enumerate(cells):
            above = header[index] if header is not labels and index < len(header) else None
            label = above or (labels[index - 1] if index else None)
            word = cell["text"].rstrip(" \t`").removesuffix("**")
            value = Value(word, cell.start("text"), cell.start("text") + len(word), quoted=False)
            if label and len(word) <= 300 and value.is_literal:
                is_password = label["password"] and _is_strong(word)
                if is_password or (label["key"] and is_random(word)):
                    yield value.span


def _ending_label(cell: str) -> re.Match[str] | None:
    return next((each for each in _LABEL.finditer(cell) if each.end() == len(cell)), None)
