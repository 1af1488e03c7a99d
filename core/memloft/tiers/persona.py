"""Long-term memory with no LLM: what a promoted segment tells about the user and the agent."""

import re
from collections.abc import Iterator, Mapping

from memloft.settings.groups import TierSettings
from memloft.text.sentences import split_sentences
from memloft.tiers.trait_schema import TRAITS
from memloft.types import Entry

_AGAINST = re.compile(
    r"n['’]t\b|\b(?:not|no|never|hate|dislike|avoid|without|stop|quit|gone off|steer clear)\b"
)
_CONTRAST = re.compile(r"\b(?:but|though|although|because|since)\b|[;,]")
_REJECTED = re.compile(r"\b(?:rather than|instead of)\b|(?<=prefer ).*?\bover\b")
_AGENT_STANCE = re.compile(
    r"\bI(?:['’]d| would)? (?:recommend|suggest|advise)\b|\bI(?:['’]ll| will) (?:always|never|keep"
    r"|remember|remind|use|avoid|stick)\b|\bI(?:['’]m| am) (?:your|an? )|\bmy name is\b"
)
_LONGEST_AGENT_TRAIT = 300


def schema(settings: TierSettings) -> Mapping[str, Mapping[str, str]]:
    return TRAITS if settings.traits is None else settings.traits


def trait_levels(statement: Entry, settings: TierSettings) -> dict[str, str]:
    """The traits that a statement bears on: high if it is liked, low if not, else medium."""
    text = statement.text.lower()
    levels = {}
    for traits in schema(settings).values():
        for name, cues in traits.items():
            for start in _mentions(text, cues.lower()):
                clause = _CONTRAST.split(text[:start])[-1]
                liked = "high" if statement.kind == "preference" else "medium"
                levels[name] = (
                    "low" if _AGAINST.search(clause) or _REJECTED.search(clause) else liked
                )
    return levels


def agent_traits(reply: str) -> list[str]:
    """The sentences in which an assistant says what it is, recommends or undertakes."""
    sentences = (each for each in split_sentences(reply) if len(each) <= _LONGEST_AGENT_TRAIT)
    return [sentence for sentence in sentences if _AGENT_STANCE.search(sentence)]


def _mentions(text: str, cues: str) -> Iterator[int]:
    for cue in map(str.strip, cues.split(",")):
        if cue and cue in text and (found := re.search(rf"\b{re.escape(cue)}(?:s|ing)?\b", text)):
            yield found.start()
