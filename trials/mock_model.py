"""A model on loopback that speaks Anthropic's, OpenAI's and Google's protocols."""

import json
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

REPLY = "Understood, and done."

_Events = Iterator[dict[str, Any]]


class MockModel(ThreadingHTTPServer):
    """It serves for as long as its `with` block lasts.

    Attributes:
        requests: The body of each request for a reply.
        calls: Tool calls, each in its protocol's own form, to answer with before any text.
    """

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[dict[str, Any]] = []
        self.calls: list[dict[str, Any]] = []

    def __enter__(self) -> "MockModel":
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: MockModel

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.partition("?")[0]
        protocol = next((each for end, each in _PROTOCOLS.items() if path.endswith(end)), None)
        if protocol is None:
            self.send_error(404)
            return
        self.server.requests.append(body)
        # A request with no tools is the client's own, such as one for a title.
        call = self.server.calls.pop(0) if self.server.calls and body.get("tools") else None
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in protocol(f"mock_{len(self.server.requests)}", call):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        """The trial prints one line."""


def _anthropic(name: str, call: dict[str, Any] | None) -> _Events:
    usage = {"input_tokens": 10, "output_tokens": 5}
    message = {"id": name, "type": "message", "role": "assistant", "model": "mock", "content": []}
    if call:
        block = {"type": "tool_use", "id": f"toolu_{name}", "name": call["name"], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call["input"])}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": REPLY}
    yield {"type": "message_start", "message": message | {"usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    reason = "tool_use" if call else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


def _openai(name: str, call: dict[str, Any] | None) -> _Events:
    text = {"type": "output_text", "text": REPLY}
    item = {"type": "message", "id": name, "role": "assistant", "content": [text]}
    usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
    yield {"type": "response.created", "response": {"id": name}}
    yield {"type": "response.output_item.done", "item": call | {"call_id": name} if call else item}
    yield {"type": "response.completed", "response": {"id": name, "usage": usage}}


def _google(name: str, call: dict[str, Any] | None) -> _Events:
    content = {"role": "model", "parts": [{"functionCall": call} if call else {"text": REPLY}]}
    usage = {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15}
    yield {"candidates": [{"content": content, "finishReason": "STOP"}], "usageMetadata": usage}


_PROTOCOLS = {"/messages": _anthropic, "/responses": _openai, ":streamGenerateContent": _google}
