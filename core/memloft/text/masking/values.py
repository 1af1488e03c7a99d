"""Tells a secret from the word, name or placeholder that could stand in its place."""

import re
from typing import NamedTuple, TypeAlias

Span: TypeAlias = tuple[int, int]

FOREIGN_PASSWORDS = (
    "passwort|kennwort|contraseña|mot de passe|wachtwoord|hasło|lösenord|пароль|mdp|heslo"
    "|şifre|şifrem|parola|salasana|passord|adgangskode|jelszó|kata sandi|mật khẩu"
    "|密码|密碼|口令|パスワード|비밀번호"
)

_QUOTED = re.compile(
    r"""(?P<quote>\\?["']|`)(?!\s)(?P<text>(?:\\.|[^\n\\]){1,300}?)(?P=quote)(?!\w)"""
    r"|[“‘«](?P<curly>[^\n”’»]{1,300})[”’»]"
)
_BARE = re.compile(r"""(?:(?!\\n|</)[^\s"'`\u3000-\u9fff\uff00-\uffef]){1,300}""")
_NEXT_FIELD = re.compile(r"[&;,](?=[A-Za-z][\w.-]{0,40}=)")
_REST_OF_TOKEN = re.compile(r"[\w+/=.%-]*", re.ASCII)
_PLACEHOLDER = re.compile(
    r"\$(?:[{(].*|[A-Z_][A-Z0-9_]*(?:[:/].*)?|(?:env:)?[A-Za-z_]+(?:->.*|\..*)?|\d)"
    r"|\{\{.*|#?\{[\w.\[\]'\" ]*\}?|<[^<>]*>|<[A-Za-z_-]+|\[[\w -]*\]?.?|%\w+%|%\(\w+\)s|%\w"
    r"|.*(?:\.\.\.|…|\*\*\*|(?i:xxxx)|\[masked\]|\[private\]).*|\W*"
    r"|(?i:(?:.*[_ -])?(?:your|example|placeholder|redacted|dummy|insert|replace)(?:[_ -].*)?)"
    r"|(?i:your[a-z]+|.*[_ -]here)"
    r"|(?:~|\.\.?)/.*|/(?:[a-z_.-]+/.*|[a-z]+)|[A-Z]:\\.*|[a-z]+://.*|--?[a-z-]+|--[a-z-]+-\d+|![a-z_]+",
    re.DOTALL,
)
_CREDENTIAL = r"(?i:pass(?:word|wd|phrase)?|pwd|secret|token|key|credentials?|hash)"
_CODE = re.compile(
    r"[&*!@:]?[A-Za-z_]+(?:\d{1,3}[a-z]*)?(?:(?:\??\.|::|->)[A-Za-z_]\w*)*"
    r"(?:\((?:[\w.=$*{\[(]*(?:[,()\]}].*)?)|\[[\w.]*(?:[,\]].*)?|<[A-Za-z]+>)"
    r"|[&*!]?[A-Za-z_]+(?:(?:\??\.|::|->)[A-Za-z_]{2,})+!?"
    rf"|[&*!@:]?[A-Za-z_-]*{_CREDENTIAL}|[A-Z]+(?:_[A-Z0-9]+)+"
)
_TECHNICAL = re.compile(
    r"(?:sha|aes|rsa|md|utf|base|argon|pbkdf|oauth|[hre]s|u?int|ed|x|v)-?[\d.]+(?:id|i|d)?(?:-\w+)?"
    r"|\d+(?:\+|st|nd|rd|th|-[a-z-]+|-\d\d?|(?:min|sec|hour|day|char|bit)[a-z]*)"
    r"|1password|2fa|[A-Z]?[a-z]+(?:Pass|Hub|Lab|SQL|DB|OS|Vault)",
    re.IGNORECASE,
)
_DESCRIPTION = re.compile(
    r"[a-z-]+(?:ed|ing|[ao]ry|ive|[ai]ble|ful|less|ous|[ae]nt|ial|ical|nal|ly|ete|ate|where|thing)"
    r"|(?:in|un)?(?:correct|valid|secure|safe|known|set|defined)|wrong|weak(?:er)?|strong(?:er)?"
    r"|short(?:er)?|long(?:er)?|empty|blank|fine|okay|right|secret|gone|lost|reset|hidden|same"
    r"|simple|complex|random|unique|public|stolen|broken|forgotten|written|given|chosen|shown|sent"
    r"|better|ready|stale|static|dynamic|default|plain(?:text)?|cleartext|[bs]crypt|numeric"
    r"|(?:lower|upper)case|alphanumeric|none|null|true|false|str(?:ing)?|text|bytes|bool(?:ean)?"
    r"|number|integer|varchar|await|value|input|data|hash|below|above|there|here|yours|theirs"
    r"|inside|everything|garbage|rubbish|tricky|easy|hard|good|what|that|this|todo|write|read"
    r"|paramount|overkill|enough|optional|normal|usual|legit|bogus|fake|real|dead|toast|moot"
    r"|underneath|outside|upstairs|downstairs|online|offline|nearby",
    re.IGNORECASE,
)
_LETTERS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# Each letter, then the letters that often follow it in English.
_FOLLOWERS = (
    "abcdfgiklmnprstuvwxy baeilorsuy cacehiklortuy dadegilorsuvy eabcdefgilmnopqrstvwxy faefilortu "
    "gaeghilnorsu haeiorstuy iabcdefgklmnoprstvxz jaeosu kaeins ladefilostuy mabeimopsuy "
    "nacdefgiknostuvy oabcdefgiklmnoprstuvwx paehiloprstuy qlu racdegiklmnorstuvy "
    "sacehiklmopqstuwy tacehiloprstuwy uabcdegilmnprst vaeio waehinors xeipt yeinops zaeio"
)
_USUAL_PAIRS = {row[0] + letter for row in _FOLLOWERS.split() for letter in row[1:]}
_HEX = re.compile(r"(?:0x)?(?=.*\d)[0-9a-f-]{16,}", re.IGNORECASE)
_MIXED = re.compile(r"\d|[a-z][A-Z]|[!@#$%^&*+=~?].|.[@#$%^&+=]|\w_\w|\w-\w+-\w")
_NAME = re.compile(
    r"[A-Z]+(?:[-_][A-Z\d]+)*+\d*|[a-z\d_.-]+@[a-z\d-]+|[a-z-]+#\d+"
    r"|[a-z]+\d{0,3}(?:[-_][a-z]+\d{0,3}|[-_]\d+)++|[\da-f]+|v?[\d.]+\w*"
    r"|.*(?:\w[/:=]\w|\w\.[a-z]|\d\.\d|//).*|.*\d(?:px|ms|[kmg]b|[ap]m|bit|chars?)|[A-Za-z]+\d?"
    r"|(?:[A-Z][a-z]++){2,}+V?\d(?:[A-Z][a-z]++)+"
    r"|(?i:(?:ios|ipados|macos|android|windows|win|ubuntu|python|java|node|postgres|mysql|office"
    r"|iphone|pixel|galaxy|argon|pbkdf|wpa|sha|aes|rsa|base|log4j|auth0|fido|ed255).*)"
)
_PUBLIC = re.compile(
    r"(?<![a-z])(?:pub(?:lic|lishable)?(?:key)?|host|gpg|pgp|kms|cached?|primary|foreign|object"
    r"|idempotency|redis|s3|page|next|cursor|continuation|site|u?u?ids?|\w*(?-i:[a-z]Id)|commit"
    r"|sha\d*|md5|hash(?:ed)?|checksum|fingerprint|digest|integrity|signature|nonce|request|trace"
    r"|contract|address|mint|wallet|etag|revision|build|version|branch|ssh-\w+|base64|decode\w*"
    r"|encode\w*|cid|slug|ref(?:erence)?|tx|transaction|folder|file|doc(?:ument)?|sheet|video"
    r"|playlist|channel|tracking|serial|order|invoice|verification|captcha|challenge|state|pin"
    r"|name[ds]?|called|string|sample|example|output|payload|blob|certificate|dkim)(?![a-z])",
    re.IGNORECASE,
)
# Names have nearly all their characters in words. Random strings have few.
_MOST_IN_WORDS = 0.6


class Value(NamedTuple):
    """What stands at `start:end` of a text, without its quotes or the punctuation after it."""

    text: str
    start: int
    end: int
    quoted: bool

    @property
    def span(self) -> Span:
        return self.start, self.end

    @property
    def is_literal(self) -> bool:
        """Code that reads a secret, such as `os.environ["KEY"]` or `$TOKEN`, holds none."""
        if is_placeholder(self.text):
            return False
        return self.quoted or not _CODE.fullmatch(self.text) or is_random(self.text, 10)


def value_at(text: str, position: int) -> Value | None:
    if quoted := _QUOTED.match(text, position):
        group = "text" if quoted["quote"] else "curly"
        return Value(quoted[group], *quoted.span(group), quoted=True)
    # A quote that is never closed, as in a text that was cut short.
    position += text.startswith(('"', "'"), position)
    if not (bare := _BARE.match(text, position)):
        return None
    word = _NEXT_FIELD.split(bare[0], maxsplit=1)[0]
    if not word.endswith("..."):
        word = word.rstrip(".,;:?)}\\").removesuffix("**")
        word += ")" * ("(" in word and bare[0].startswith(f"{word})"))
    return Value(word, position, position + len(word), quoted=False) if word else None


def whole(text: str, value: Value) -> Span:
    """The span of a value, which for a long token goes on past what was read of it."""
    rest = _REST_OF_TOKEN.match(text, value.end, value.end + 10_000)
    return value.start, rest.end() if rest and len(value.text) >= 290 else value.end


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(text))


def is_description(word: str) -> bool:
    """Whether it says what a password is like, as "mandatory" does."""
    return bool(_DESCRIPTION.fullmatch(word) or _TECHNICAL.fullmatch(word))


def is_no_word(text: str) -> bool:
    """Whether it is written as no word of a sentence is, like "hunter2"."""
    return len(text) >= 4 and bool(_MIXED.search(text)) and not _TECHNICAL.fullmatch(text)


def is_chosen(word: str) -> bool:
    """Whether it is made as people make passwords, and not as they name things."""
    is_mixed = re.search(r"\d|.[@#$%^&*+].", word) and len(re.findall("[A-Za-z]", word)) >= 3
    if len(word) < 8 or not (is_mixed and word.isascii()) or re.search(r"@\w+\.\w", word):
        return False
    return not _NAME.fullmatch(word.rstrip("!"))


def is_public(text: str, start: int, end: int) -> bool:
    """Whether these words name something that looks like a key, but is no secret."""
    return bool(_PUBLIC.search(text, start, end))


def is_random(text: str, least: int = 16) -> bool:
    """Whether a machine drew it, as against a name made of words."""
    if len(text) < least or " " in text:
        return False
    if _HEX.fullmatch(text):
        return True
    pieces = _LETTERS.findall(text)
    in_words = sum(len(piece) for piece in pieces if _is_word_like(piece.lower()))
    unbroken = max(map(len, re.split(r"[-_./:]", text)))
    return unbroken >= 6 and in_words < _MOST_IN_WORDS * sum(map(len, pieces))


def _is_word_like(piece: str) -> bool:
    unusual = sum(piece[i : i + 2] not in _USUAL_PAIRS for i in range(len(piece) - 1))
    return len(piece) >= 3 and unusual <= len(piece) // 6
