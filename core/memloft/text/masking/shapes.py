"""Secrets that can be told by their own form, wherever they stand."""

import re
from collections.abc import Iterator

from memloft.text.masking.values import Span, is_random

# Names start like these too, so what follows must be random.
_PREFIXES = (
    r"[sr]k[-_]|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt|oas|cbt|ft)-|gl(?:sa|c)_"
    r"|xox[a-z][-.]|xapp-|hf_|api_org_|npm_|pypi-|rubygems_|gsk_|r8_|xai-|pplx-|tvly-|pcsk_|nvapi-"
    r"|whsec_|lsv2_|shp(?:at|ca|pa|ss)_|do[opr]_v1_|dckr_pat_|lin_api_|ntn_|secret_|sbp_|sb_secret_"
    r"|tskey-|hv[sbr]\.|dp\.[a-z]{2,5}\.|dt0[a-z]\d\d\.|pscale_(?:pw|tkn|oauth)_|sntry[su]_|sq0(?:atp|csp)-"
    r"|PMAK-|NRAK-|pul-|figd_|fo1_|nfp_|ops_|xkeysib-|GOCSPX-|ya29\.|SG\.|m0-|sq[apu]_|HRKU-"
    r"|(?:[a-z]{1,12}[-_])?(?i:key|secret|token|live|sandbox)[-_]|[A-Z]{0,4}SECK(?:_TEST)?-"
    r"|[a-z]{1,3}(?:sk|pat|key)[-_]|re_|fw_|jina_|fc-|sl\.|lip_|rnd_|vc[pk]_|bkua_|tfp_"
)
_PREFIXED = re.compile(rf"(?<![\w-])(?:{_PREFIXES})(?P<rest>[\w-]++(?:\.[\w-]{{16,}}+)*+)", re.A)
# The last but one line has tokens and private keys that were encoded in base64 once more.
_EXACT = re.compile(
    r"(?<![\w-])(?:"
    r"memloft_(?=[\w-]{0,42}[A-Z])(?=[\w-]{0,42}[a-z])[\w-]{43}(?![\w-])"
    r"|(?:AKIA|ASIA|ABIA|ACCA)[0-9A-Z]{16}\b|LTAI[0-9A-Za-z]{16,20}\b|AIza[\w-]{30,}+"
    r"|sk-[a-z]{20,}+(?![\w-])|gh[pousr]_[0-9A-Za-z]{36}\b|hf_[A-Za-z]{34}\b|dapi[0-9a-f]{32}\b"
    r"|(?:ATATT3|AKCp|ABSK)[\w+/=-]{60,}+|AGE-SECRET-KEY-1[0-9A-Z]{50,}+"
    r"|pat[0-9A-Za-z]{14}\.[0-9a-f]{64}|[\w~.]{3}\dQ~[\w~.-]{31,34}|[0-9a-f]{32}-us\d\d?\b"
    r"|(?:bot)?\d{8,10}:AA[\w-]{33}|[MNO][\w-]{23,25}\.[\w-]{6}\.(?=[a-z_]{0,26}[A-Z\d])[\w-]{27,}+"
    r"|\d{6}(?:-\d{6}){7}|A3-[A-Z\d]{6}(?:-[A-Z\d]{5,6}){5}|EAA[A-Z]\w{80,}+|1//0[\w-]{40,}+"
    r"|\w{14}\.atlasv1\.[\w=-]{60,}+|AAAA[\w-]{7}:APA91[\w-]{100,}+|A{21}[\w%]{60,}+"
    r"|(?=[A-Z]{0,5}-?[A-Z]{0,5}\d)[A-Z\d]{5}(?:-[A-Z\d]{5}){4}(?![\w-])|[xyz]prv\w{100,}+"
    r"|(?:ZXlKaGJH|eyJrIjoi|LS0tLS1CRUdJTiB(?:QUklW|SU0EgUFJJ|FQyBQUkl|PUEVOU1NI))[\w+/-]{40,}+=*"
    r"|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w.-]*[\w-]"
    r")",
    re.ASCII,
)
_BLANKED = re.compile(r"(?i)x{12}\Z")
_WEBHOOK = re.compile(
    r"(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks"
    r"|webhook\.office\.com/webhookb2|hooks\.zapier\.com/hooks/catch|/bot/v2/hook"
    r"|maker\.ifttt\.com/trigger)/(?P<path>[\w/@-]{12,}+)"
)
# Any service's address that is itself the right to call it.
_SECRET_PATH = re.compile(
    r"(?:hooks?[./]|infura\.io/|alchemy(?:api)?\.(?:com|io)/|quiknode\.pro/|hc-ping\.com/)"
    r"(?:[\w.-]{1,40}/){0,3}?(?P<path>[\w-]{20,}+)|[?&]code=(?P<code>[\w%=-]{30,}+)"
)
_KEY_START = re.compile(r"-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}")
_GAP = r"""(?:[\s>"'+,]|\\[rn])"""
_KEY_HEADER = r"(?:Version|Comment|Proc-Type|DEK-Info|Charset|Hash): [^\n\\]{0,200}+"
_KEY_LINE = r"[\w+/=]{20,}+"
# Only key material counts as a body: a sentence can mention the first line.
_KEY_BODY = re.compile(
    rf"(?:{_GAP}*+{_KEY_HEADER}){{0,8}}+(?:{_GAP}*+{_KEY_LINE})*+"
    rf"(?:(?:{_GAP}*+[\w+/=]++){{0,2}}+{_GAP}*+(?=-{{4,5}} ?END)|\n[\w+/=]++\s*+\Z)?",
    re.ASCII,
)
_CARD = re.compile(
    r"(?<![\w.,/=#+-])(?<!\d )(?=4|5[1-5]|2[2-7]|3[47]|35|6[0245])"
    r"(?:\d{4}([ -]?)\d{4}\1\d{4}\1\d{4}|3\d{3}([ -]?)\d{6}\2\d{5})(?![\w-]|[.,]\d| \d{4})",
    re.ASCII,
)
_OTHER_NUMBER = re.compile(
    r"(?:\b|_)(?:id|imei|order|tracking|serial|invoice|seed|ref(?:erence)?)"
    r"(?: number| no\.)?(?: is|\W{0,3}) ?$",
    re.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    prefixed = (found for found in _PREFIXED.finditer(text) if is_random(found["rest"]))
    for found in (*_EXACT.finditer(text), *prefixed):
        if not _BLANKED.search(found[0]):
            yield found.span()
    for found in _WEBHOOK.finditer(text):
        if any(map(str.isdigit, found["path"])) and "XXXX" not in found["path"]:
            yield found.span("path")
    for found in _SECRET_PATH.finditer(text):
        if is_random(found[found.lastgroup or 0][:300]):
            yield found.span(found.lastgroup or 0)
    for found in _KEY_START.finditer(text):
        body = _KEY_BODY.match(text, found.end())
        if body and re.search(r"[A-Z0-9+/]\w*[A-Z0-9+/]", body[0][:400]):
            yield body.span()
    for found in _CARD.finditer(text):
        is_other = _OTHER_NUMBER.search(text, max(found.start() - 30, 0), found.start())
        if _passes_luhn(found[0]) and not is_other:
            yield found.span()


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * each, 10)) for each in digits[1::2])) % 10 == 0
