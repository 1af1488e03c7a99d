"""The labelled questions of a conversation, with its turns cut to a trainable length."""

from collections.abc import Iterator

from memloft.evaluation.data import Conversation, Turn
from memloft.search.terms import terms
from memloft.text.sentences import split_sentences
from memloft.training.problems import Problem, Statement


def problems_of(conversation: Conversation, message_words: int) -> Iterator[Problem]:
    cited = {turn_id for question in conversation.questions for turn_id in question.evidence}
    turns = [(place, turn) for place, turn in enumerate(conversation.turns) if turn.text.strip()]
    others = [
        _statement(turn, place, message_words, "")
        for place, turn in turns
        if turn.id not in cited and turn.to_message().role == "user"
    ]
    for question in conversation.questions:
        about = f"{question.text} {question.answer}"
        evidence = [
            _statement(turn, place, message_words, about)
            for place, turn in turns
            if turn.id in question.evidence
        ]
        preference = "preference" in question.kind.lower()
        yield Problem(question.text.strip(), question.answer.strip(), evidence, others, preference)


def _statement(turn: Turn, position: int, most_words: int, about: str) -> Statement:
    """The turn's sentences that fit, those that say most of `about` first. One always stays."""
    sentences, wanted = split_sentences(turn.text), set(terms(about))
    ranked = sorted(enumerate(sentences), key=lambda each: -len(wanted & set(terms(each[1]))))
    kept: list[int] = []
    for place, sentence in ranked:
        most_words -= len(sentence.split())
        if kept and most_words < 0:
            break
        kept.append(place)
    return Statement(" ".join(sentences[place] for place in sorted(kept)), position, turn.speaker)
