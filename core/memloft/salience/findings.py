"""The filter and the booster with no LLM: which of a user's clauses are facts or preferences."""

import re
from typing import NamedTuple

from memloft.salience.clauses import clauses
from memloft.salience.noise import is_noise, mentions_a_ping
from memloft.search.terms import terms
from memloft.settings.groups import SalienceSettings


class ExtractedFact(NamedTuple):
    """A statement worth keeping, and the words of the message that it rests on."""

    text: str
    kind: str
    quote: str


def _words(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{alternatives})\b", re.IGNORECASE)


_FIRST_PERSON = re.compile(
    r"\b(?:i|im|ive|my|me|mine|myself|we|our|ours)\b|我|私|僕", re.IGNORECASE
)
_SECOND_PERSON = _words("(?<!-)you|your|yours")
_TASTE = _words(
    r"prefer\w*|favou?rite|(?:i|we)(?:'ve|'d)? (?:\w+ ){0,2}?(?:likes?|love[ds]?"
    r"|enjoy(?:ed)?|adore)"
    r"(?! to (?:know|ask|hear|see|learn|understand))|dislikes?|hates?|loathe|despise|detest"
    r"|can(?:'t|not) (?:stand|bear|handle|tolerate|stomach|eat|have)|avoid\w*|averse|aversion"
    r"|(?:steer\w*|stay\w*|keep\w*|shy) (?:clear|away)|rather|fan of|keen on|fond of|partial to"
    r"|(?:not|really|more|never been|i'm) into|gone off|passion\w*|drawn to|refuse to|tend to"
    r"|stick (?:to|with)|opt for|gravitate|not (?:\w+ )?(?:interested|comfortable)|uncomfortable"
    r"|no interest|(?:not|isn't|aren't) (?:\w+ )?(?:my (?:thing|style|cup)|for me)|don't care for"
    r"|i (?:only|always|never|usually|typically|generally|exclusively|strictly) \w+(?<!ed)"
    r"|i (?:don't|do not|won't) (?:eat|drink|use|wear|watch|buy|do)|i find|vegan|vegetarian"
)
_CJK_TASTE = re.compile("喜欢|喜歡|讨厌|討厭|好き|嫌い")
_CONSTRAINT = _words(r"allerg\w+|intoleran\w+|diabet\w+|asthma|coeliac|celiac")
_STANDING_ORDER = re.compile(
    r"(?:please,? )?(?:always|never(?! mind| give| heard| thought| been)|from now on|going forward"
    r"|in (?:the )?future|call me|(?:don't|do not|stop) (?:ever |use|using|call|add|includ|suggest)"
    r"|keep (?:your |the )?(?:answers|replies|responses))\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(
    r"(?:(?:can|could|would|will|should|shall|do|does|did|are|is|have|has) (?:you|i|we|there|it)"
    r"|(?:what|how|why|where|who|which)(?:'s| (?:is|are|do|does|did|can|should|about)))\b"
    r"|.*[?？吗][\W]*$",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"(?:please|help|tell|give|show|let|write|make|find|explain|suggest|recommend|list|create|send"
    r"|imagine|pretend|suppose|say|translate|summari[sz]e|remind|check|keep|here(?:'s| is| are))\b",
    re.IGNORECASE,
)
_SMALL_TALK = _words(
    r"i(?:'m| am)? (?:\w+ )?(?:appreciate|agree|see(?=\W*$| what| why| that)"
    r"|hope|bet|guess|wonder\w*|glad|sorry|curious"
    r"|not sure|understand|hear you)|i(?:'ll| will) (?:\w+ )?(?:try|check|look|keep|give"
    r"|let|consider)"
    r"|i(?:'d| would)? (?:like|love|want|need) (?:you|to (?:know|ask|hear|understand))"
    r"|^thanks?|^that(?:'s| is| sounds)|^sounds"
)
_REFERS_BACK = re.compile(
    r"(?:it|its|that|this|those|these|they|he|she|you|your|what|how|such|so|and|but|if)\b",
    re.IGNORECASE,
)
_CHANGE = _words(
    r"now|no longer|any ?more|never|instead|moved|switched|changed|renamed|migrated|upgraded"
    r"|replaced|dropped|quit|stopped|started|joined|left|sold|bought|cancell?ed|postponed"
)
_TASK = re.compile(
    r"(?:add|fix|run|update|change|remove|delete|rename|move|refactor|implement|build|test|commit"
    r"|push|open|read|look|try|go|do|get|put|set|start|stop|continue|review|search|fetch|draft"
    r"|describe|compare|generate|convert|calculate|plan|book|install|rewrite|now|then|also|just)"
    r" (?:the|a|an|all|this|that|these|it|to|for|at|on|up|some|another|with|add|fix|run|do)\b",
    re.IGNORECASE,
)
_GUSHING = re.compile(
    r"\b(?:great|good|awesome|amazing|cool|nice|wonderful|fantastic|important|special|inspiring"
    r"|glad|sorry|congrat\w+|luck|fun|(?:is|are|was|'s) so|such|really|totally|definitely"
    r"|sounds|looks|bye)\b|:$",
    re.IGNORECASE,
)
_SHORT_MESSAGE = 3
_LABEL_LENGTH = 12
_LONGEST_GAP = 40
_VERB = re.compile(r"\S+ (?:\S+ ){0,6}?(?:is|are|was|has|have|must|[a-z]{2,}(?:s|ed)) \S")
_PARTICULAR = re.compile(r"\d|\s[A-Z][a-z]|^(?:The|All|Every) ")


def findings(text: str, settings: SalienceSettings) -> list[ExtractedFact]:
    """The most salient statements of a user's message, in their order."""
    parts = list(clauses(text))
    if len(parts) == 2 and _completes(parts[1]):
        both = text[text.index(parts[0]) : text.rindex(parts[1]) + len(parts[1])]
        # More than that between them is code, a quotation or something too long to be a clause.
        parts = [both] if len(both) - len("".join(parts)) <= _LONGEST_GAP else parts
    scored = {clause: salience(clause, alone=len(parts) <= _SHORT_MESSAGE) for clause in parts}
    kept = [clause for clause, score in scored.items() if score >= settings.threshold and clause]
    best = set(sorted(kept, key=lambda clause: -scored[clause])[: settings.facts_per_message])
    return [ExtractedFact(clause, kind_of(clause), clause) for clause in kept if clause in best]


def _completes(clause: str) -> bool:
    """Whether a clause, like "It's the 21st", says something only together with the one before."""
    plain = clause.replace("’", "'")
    is_chat = _QUESTION.match(plain) or _GUSHING.search(plain) or _SECOND_PERSON.search(plain)
    return plain.startswith(("It ", "It's ")) and not is_chat


def kind_of(statement: str) -> str:
    """A fact constrains what is said to the user; a preference shapes it."""
    plain = statement.replace("’", "'")
    taste = _TASTE.search(plain) or _CJK_TASTE.search(plain) or _STANDING_ORDER.match(plain)
    return "preference" if taste else "fact"


def salience(clause: str, *, alone: bool) -> float:
    """From 0 to 1, how much a clause is worth remembering on its own.

    Args:
        alone: It is most of its message, so even a plain remark is what the user came to say.
    """
    plain = clause.replace("’", "'")
    content = len(terms(plain))
    if not content or _QUESTION.match(plain) or is_noise(plain):
        return 0.0
    if _STANDING_ORDER.match(plain):
        return 0.9
    if _REQUEST.match(plain):
        return 0.1
    about_listener = bool(_SECOND_PERSON.search(plain))
    if _FIRST_PERSON.search(plain):
        if _CONSTRAINT.search(plain):
            return 1.0
        if kind_of(plain) == "preference" and content > 1:
            return 0.3 if about_listener and content < 5 else 0.8
        if _SMALL_TALK.search(plain) or (about_listener and content < 8):
            return 0.3
        return 0.7 if _CHANGE.search(plain) else 0.6
    if about_listener or content < 2:
        return 0.2
    if _CHANGE.search(plain):
        return 0.6
    if _REFERS_BACK.match(plain) or _TASK.match(plain) or mentions_a_ping(plain[:_LABEL_LENGTH]):
        return 0.2
    states_a_particular = _VERB.match(plain) and _PARTICULAR.search(plain)
    is_remark = alone and " " in plain and not _GUSHING.search(plain)
    return 0.5 if states_a_particular or is_remark else 0.3
