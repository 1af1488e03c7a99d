"""Secrets with no label, which their place gives away: in a URL, a header, a command or a file."""

import re
from collections.abc import Iterator

from memloft.text.masking.values import Span, is_placeholder, is_random, value_at, whole

# A password may hold "/" and "@", but "host:8080/a@b" has a port.
_IN_URL = re.compile(
    r"://[^\s:/\[]{0,100}:(?!\d{1,5}[/?#\"'`,)]|//)(?P<password>[^\s\"`]{1,200})@(?=[\w\[${<])"
    r"|://(?P<token>[\w-]{20,200}+)@"
)
_HOST = re.compile(r"@(?:localhost|[\w-]++[.:][\w.:-]++)[/?]")
_IN_HEADER = re.compile(
    r"(?:\bBearer|(?P<sure>Authorization[\"']?[:=] ?[\"']?(?:Basic|Token|Bot|Api-?Key))) "
    r"(?P<value>[\w.~+/=|-]{8,}+)(?<!\.)|\bBearer (?P<last>[\w~+/=-]{16,}+)\."
    r"|\bcookie: ?(?P<cookies>[^\n\"']{1,4000}+)",
    re.IGNORECASE,
)
_COOKIE = re.compile(r"=(?P<value>[^;\s]++)")
_USER = r"[\"']?[\w.@\\$-]{0,80}"
_WORD = r"[^\s-]\S{0,80} "
# What comes just before the password, in each program's arguments.
_BEFORE_PASSWORD = {
    r"mysql\w{0,8}|mariadb(?:-\w{1,8})?|7za?|unrar": r" -p(?=\S)",
    r"(?:docker|podman|buildah|registry|oc|az|cf|oras) login|sshpass|twine upload"
    r"|mongo(?:sh|dump|restore|export|import)?|cqlsh|cypher-shell|psexec|rdesktop": r" -p ?",
    r"curl|wget|xh|http(?= )": rf" (?:-[a-zA-Z]{{0,4}}[uU] ?|-a |--(?:proxy-)?user[ =]){_USER}:",
    r"redis-cli|valkey-cli": r" -a ",
    r"sqlcmd|bcp|unzip|zip|mosquitto_[ps]ub|ipmitool": r" -P ?",
    r"ldap(?:search|add|modify|delete|whoami)|add-generic-password": r" -w ",
    r"smbclient|rpcclient": rf" -U ?{_USER}%",
    r"openssl": r" pass:| -k ",
    r"ssh-keygen": r" -[NP] ",
    r"htpasswd": rf"^ -\w{{0,4}}b\w{{0,4}} {_WORD}{_WORD}",
    r"rabbitmqctl (?:add_user|change_password)": rf"^ {_WORD}",
    r"ConvertTo-SecureString": r"^ (?:-String )?(?=[\"'])",
    r"net use": r" /u(?:ser)?:\S{1,80} (?!/)",
    r"net user|wpa_passphrase": r"^ (?:\"[^\"]{1,80}\"|\S{1,80}) (?!/)",
    r"snmp(?:walk|get|set|bulkwalk)": r" -c ?",
    r"snmp-server community|vault (?:login|operator unseal)|add-authtoken": r"^ (?!-)",
    r"xfreerdp|cmdkey": r" /p(?:ass)?:",
    r"lftp": rf" -u {_USER},",
    r"sqlplus|expdp|impdp": r"^ \w{1,40}/(?=\S)",
    r"gh secret set": r" (?:-b|--body)[ =]",
}
_PROGRAM = re.compile(rf"(?<![\w-])(?:{'|'.join(f'({name})' for name in _BEFORE_PASSWORD)})(?= )")
_ARGUMENTS = re.compile(r"(?:\\\r?\n|(?! \| | && |; |\. )[^\n`]){0,400}")
_SQL = re.compile(r"\bIDENTIFIED (?:WITH \w{1,40} )?BY (?=['\"])", re.IGNORECASE)
_PIPED = re.compile(
    r"\b(?:echo|printf)(?: -n)? [\"']?(?:[\w-]{1,40}:(?=\S{1,200} ?\| ?(?:sudo )?chpasswd))?"
    r"(?P<value>[^\s\"']{4,200}+)[\"']? ?\|[^\n|]{0,120}?(?:chpasswd|-stdin|sudo -S|--with-token)"
)
_IN_CALL = re.compile(
    r"jwt\.(?:sign|verify|encode|decode)\(\w{1,30}, ?(?=[\"'])"
    r"|(?:auth ?= ?|login|authenticate|BasicAuth|Credentials?|WiFi\.begin|softAP)"
    r"[(\[][\"'][^\s\"']{1,80}[\"'], ?"
    r"(?=[\"'])|(?:_connect|getConnection|new mysqli|new PDO)\([^(),\n]{1,200}, ?[^\s,]{1,80}, ?"
    r"(?=[\"'])",
    re.IGNORECASE,
)
_ASSIGNED = re.compile(
    r"(?<![a-z])(?P<name>pass(?:word|wd|phrase)|secret|psk)(?:_?key)?[\"']? ?[:=] ?(?=[\"'])",
    re.IGNORECASE,
)
# A line of .pgpass, and a hash as in /etc/shadow or .htpasswd, which can be cracked.
_IN_FILE = re.compile(
    r"^[a-z*][\w.*-]{0,100}:(?:\d{4,5}|\*):[\w*-]{1,60}:[a-z_][\w-]{0,60}:(?P<password>\S{6,200}+)$"
    r"|(?<=\w:)(?P<hash>\$(?:[156y]|2[aby]|apr1)\$[\w./$=]{20,200}+)",
    re.MULTILINE,
)


def find(text: str) -> Iterator[Span]:
    yield from _in_urls(text)
    yield from _in_headers(text)
    yield from _in_commands(text)
    yield from _assigned(text)
    for found in _PIPED.finditer(text):
        if not is_placeholder(found["value"]):
            yield found.span("value")
    for found in _IN_FILE.finditer(text):
        if found["hash"] or not (is_placeholder(found["password"]) or _names_it(found["password"])):
            yield found.span(found.lastgroup or 0)
    for found in (*_SQL.finditer(text), *_IN_CALL.finditer(text)):
        value = value_at(text, found.end())
        if value and not (is_placeholder(value.text) or _names_it(value.text)):
            yield value.span


def _names_it(word: str) -> bool:
    """As in `user:password@host`, which shows where one goes."""
    return bool(re.fullmatch(r"(?i:pass(?:word|wd)?|pwd?|token|secret)|[A-Z]+(?:_[A-Z]+)+", word))


def _assigned(text: str) -> Iterator[Span]:
    """Plain words are left to the judge, since they may be a label: `"password": "Too short"`."""
    for found in _ASSIGNED.finditer(text):
        value = value_at(text, found.end())
        if not value or is_placeholder(value.text) or _names_it(value.text):
            continue
        words = value.text.lower()
        is_made_up = re.search(r"\d$|\d\w*[^\w\s]|[a-z]\d", words)
        is_a_phrase = (
            words.count("-") > 1 and " " not in words and found["name"].lower() not in words
        )
        if is_made_up or is_a_phrase:
            yield value.span


def _in_urls(text: str) -> Iterator[Span]:
    for found in _IN_URL.finditer(text):
        if found["token"]:
            if is_random(found["token"]):
                yield found.span("token")
            continue
        # An "@" after the host's own belongs to the path or the query.
        password = _HOST.split(found["password"], maxsplit=1)[0]
        if not (is_placeholder(password) or _names_it(password)):
            yield found.start("password"), found.start("password") + len(password)


def _in_headers(text: str) -> Iterator[Span]:
    for found in _IN_HEADER.finditer(text):
        if found["cookies"]:
            cookies = _COOKIE.finditer(text, *found.span("cookies"))
            yield from (each.span("value") for each in cookies if is_random(each["value"]))
            continue
        group = "value" if found["value"] else "last"
        word = found[group][:300]
        is_token = is_random(word, 12) or (len(word) >= 12 and any(map(str.isdigit, word)))
        if (is_token or (found["sure"] and re.search(r"[\d=]", word))) and not is_placeholder(word):
            yield found.span(group)


def _in_commands(text: str) -> Iterator[Span]:
    joints = list(_BEFORE_PASSWORD.values())
    for program in _PROGRAM.finditer(text):
        arguments = _ARGUMENTS.match(text, program.end())
        joint = re.search(joints[(program.lastindex or 1) - 1], arguments[0] if arguments else "")
        value = joint and value_at(text, program.end() + joint.end())
        if not value or is_placeholder(value.text) or _names_it(value.text):
            continue
        # A plain word is left to the judge, since it may be prose: "docker login -p is insecure".
        if not (value.text.isalpha() and text[value.start - 1] == " "):
            yield whole(text, value)
