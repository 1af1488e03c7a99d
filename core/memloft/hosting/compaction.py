"""Keeps a prompt within its budget."""

from collections.abc import Callable

from memloft.context.conversation import message_tokens
from memloft.context.edit import ContextEdit
from memloft.hosting.dialect import Native
from memloft.hosting.transcript import Transcript

# An edit ends the provider's prompt cache, so each one leaves room for several more turns.
_SHARE_AFTER = 0.7
# With less, the latest step would go, and the model would make the same call for ever.
_LEAST_TOKENS = 200
_MOST_ROUNDS = 4


def compacted(
    transcript: Transcript[Native],
    room: int,
    attachment_tokens: int,
    summarize: Callable[[Transcript[Native], int], ContextEdit],
) -> Transcript[Native]:
    """Summarises until the transcript fits in `room`, or nothing more can go."""
    for _ in range(_MOST_ROUNDS):
        messages, sizes = transcript.messages, transcript.sizes(attachment_tokens)
        texts = [message_tokens(message) for message in messages]
        fixed = [
            position
            for position, message in enumerate(messages)
            if message.role == "system" or position == transcript.question_at
        ]
        fixed_size, fixed_text = (sum(each[at] for at in fixed) for each in (sizes, texts))
        free = room - fixed_size
        loose_size, loose_text = sum(sizes) - fixed_size, sum(texts) - fixed_text
        if loose_size <= max(free, _LEAST_TOKENS):
            break
        # Edits count only text, so images and reasoning shrink its allowance in proportion.
        share = max(free * _SHARE_AFTER, _LEAST_TOKENS) / loose_size
        allowance = max(int(loose_text * share), min(_LEAST_TOKENS, loose_text // 2))
        edit = summarize(transcript, fixed_text + allowance)
        if not edit:
            break
        transcript = transcript.edited(edit)
    return transcript
