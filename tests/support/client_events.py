"""Events as each coding client writes them, and what its model would be given."""

import json
import os
import subprocess
from dataclasses import dataclass

from command_line import MEMLOFT
from memloft_cli.hooks import reply_to

CLIENTS = ("claude-code", "codex", "gemini", "cursor")
_CLAUDES = (("SessionStart", "source"), ("UserPromptSubmit", "prompt"))
_EVENTS = {
    "claude-code": (*_CLAUDES, ("Stop", "last_assistant_message")),
    "codex": (*_CLAUDES, ("Stop", "last_assistant_message")),
    "gemini": (_CLAUDES[0], ("BeforeAgent", "prompt"), ("AfterAgent", "prompt_response")),
    "cursor": (
        ("sessionStart", "composer_mode"),
        ("beforeSubmitPrompt", "prompt"),
        ("afterAgentResponse", "text"),
    ),
}


@dataclass
class Chat:
    """One session of one client."""

    client: str
    folder: object = os.curdir
    session: str = "one"
    brief: bool = True

    def start(self, source="startup"):
        return self._send(0, source)

    def say(self, text, **fields):
        return self._send(1, text, **fields)

    def reply(self, text, **fields):
        return self._send(2, text, **fields)

    def send(self, name, **fields):
        place = {"session_id": self.session, "cwd": str(self.folder)}
        if self.client == "cursor":
            place = {"conversation_id": self.session, "workspace_roots": [str(self.folder)]}
        written = json.dumps({"hook_event_name": name} | place | fields).encode()
        return self._added(name, reply_to(self.client, written, brief=self.brief))

    def _send(self, step, value, **fields):
        name, field = _EVENTS[self.client][step]
        return self.send(name, **{field: value}, **fields)

    def _added(self, name, out):
        if self.client == "codex" or (self.client == "claude-code" and not out):
            return out
        answer = json.loads(out)
        if self.client == "cursor":
            assert answer.get("continue") is (True if name == "beforeSubmitPrompt" else None)
            return answer.get("additional_context", "")
        assert not answer or answer["hookSpecificOutput"]["hookEventName"] == name
        return answer["hookSpecificOutput"]["additionalContext"] if answer else ""


def event(name, **fields):
    return {"hook_event_name": name, "session_id": "one", "cwd": os.curdir, **fields}


def hook(name, **fields):
    return Chat("claude-code").send(name, **fields)


def prompt(text, **fields):
    return hook("UserPromptSubmit", prompt=text, **fields)


def process(stdin, arguments=("claude-code",), **environment):
    stdin = stdin if isinstance(stdin, bytes) else json.dumps(stdin, ensure_ascii=False).encode()
    command, environment = [*MEMLOFT, "hook", *arguments], os.environ | environment
    # Far below the store's usual wait for a lock.
    ran = subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=45)
    assert ran.returncode == 0
    return ran.stdout.decode(), ran.stderr.decode()
