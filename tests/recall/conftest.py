import pytest

from stores import assistant, user


@pytest.fixture
def say(clock):
    """A message, and perhaps its reply, in a new session on the next day."""

    def say(memory, text, reply=None):
        clock.advance(days=1)
        messages = [user(text), *([assistant(reply)] if reply else [])]
        return memory.observe(messages, session=clock().isoformat())[0]

    return say
