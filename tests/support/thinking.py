"""A model that thinks for 2,000 tokens, ignores `response_format`, and shows its thinking."""

import json

from memloft import Reply

THINKING_TOKENS = 2_000
# Each key of a reply, and the reply. Its thinking drafts a wrong one.
_REPLIES = {
    "exchanges": [
        {
            "exchange": 1,
            "summary": "Hives",
            "continues": False,
            "memories": [{"text": "The user keeps three hives.", "kind": "fact", "replaces": []}],
            "salience": 1,
        }
    ],
    "verdicts": ["outdated"],
    "traits": [{"name": "curiosity", "level": "high", "message": 1}],
    "contradict": False,
    "score": 0.75,
}
_DRAFT = {"exchanges": [], "verdicts": [], "topic": "Pondering", "traits": [], "contradict": True}
_THOUGHT = f"<think>\n{'Pondering. ' * 600}\n```json\n{json.dumps(_DRAFT)}\n```\n</think>\n\n"


def thinker(prose="Leave out olives."):
    """A step for `ScriptedLLM`. It knows of a reply's form only what the prompt says."""

    def answer(request):
        text = prose
        for key, value in _REPLIES.items():
            if f'"{key}":' in request.messages[0].content:
                reply = {"topic": "Trails.", key: value} if key == "traits" else {key: value}
                text = f"Here it is:\n```json\n{json.dumps(reply, indent=1)}\n```"
                break
        if request.max_tokens is not None and request.max_tokens < THINKING_TOKENS + 20:
            return Reply(_THOUGHT[: request.max_tokens], truncated=True)
        return Reply(_THOUGHT + text, completion_tokens=THINKING_TOKENS + 20)

    return answer
