"""An OpenAI-compatible chat endpoint on loopback, answered by a `ScriptedLLM`."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from memloft import ModelError
from memloft.models import ScriptedLLM


class RawResponse(Exception):
    """A step that makes the endpoint answer with exactly this status and body."""

    def __init__(self, status, body="{}", content_type="application/json"):
        self.parts = (status, body, content_type)


class ScriptedEndpoint(ThreadingHTTPServer):
    """`with ScriptedEndpoint("Hello") as endpoint:` serves those steps at `endpoint.url`.

    `llm` is the model behind it; `paths`, `bodies` and `headers` hold each request as it arrived.
    """

    def __init__(self, *steps, then=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.llm = ScriptedLLM(*steps, then=then)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.environment = {"MEMLOFT_LLM_URL": self.url, "MEMLOFT_LLM_MODEL": "scripted"}
        self.chat_path = "/v1/chat/completions"
        self.paths = []
        self.bodies = []
        self.headers = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.headers.append(self.headers)
        self.server.paths.append(self.path)
        if self.path.partition("?")[0] != self.server.chat_path:
            return self._send(404, json.dumps({"error": {"message": "No such path."}}))
        try:
            reply = self.server.llm.complete(
                body["messages"],
                tools=body.get("tools") or (),
                schema=body.get("response_format", {}).get("json_schema", {}).get("schema"),
                max_tokens=body.get("max_tokens") or body.get("max_completion_tokens"),
            )
        except RawResponse as response:
            return self._send(*response.parts)
        except ModelError as error:
            # 400, because clients retry a 500 and would hide the script's end behind a wait.
            return self._send(400, json.dumps({"error": {"message": str(error)}}))
        head = {"id": f"reply-{len(self.server.bodies)}", "created": 0, "model": body["model"]}
        if not body.get("stream"):
            return self._send(200, json.dumps({**head, **_completion(reply)}))
        head["object"] = "chat.completion.chunk"
        events = [json.dumps({**head, **chunk}) for chunk in _chunks(reply)]
        stream = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
        return self._send(200, stream, "text/event-stream")

    def _send(self, status, body, content_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body.encode())))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        """Keeps requests out of the tests' output."""


def _completion(reply):
    message = {**reply.message.to_dict(), "content": reply.text or None}
    choice = {"index": 0, "message": message, "finish_reason": _finish_reason(reply)}
    return {"object": "chat.completion", "choices": [choice], "usage": _usage(reply)}


def _chunks(reply):
    deltas = [
        {"role": "assistant", "content": ""},
        *({"content": word} for word in re.findall(r"\S+|\s+", reply.text)),
        *(
            {"tool_calls": [{"index": index, **call.to_dict()}]}
            for index, call in enumerate(reply.tool_calls)
        ),
    ]
    for delta in deltas:
        yield {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    last = {"index": 0, "delta": {}, "finish_reason": _finish_reason(reply)}
    yield {"choices": [last], "usage": _usage(reply)}


def _finish_reason(reply):
    if reply.truncated:
        return "length"
    return "tool_calls" if reply.tool_calls else "stop"


def _usage(reply):
    return {
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": reply.completion_tokens,
        "total_tokens": reply.prompt_tokens + reply.completion_tokens,
    }
