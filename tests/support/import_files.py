"""Builds other tools' exports for tests."""

import io
import json
import zipfile
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"


def save(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")
    return path


def save_lines(path, rows):
    return save(path, "".join(json.dumps(row) + "\n" for row in rows))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def chatgpt_chat(name, *texts, start=1_741_000_000):
    """A conversation in which the user and the assistant take turns."""
    mapping, parent = {}, None
    for index, text in enumerate(texts):
        key = f"{name}-{index}"
        message = {
            "id": key,
            "author": {"role": "assistant" if index % 2 else "user"},
            "create_time": start + index,
            "recipient": "all",
            "content": {"content_type": "text", "parts": [text]},
        }
        mapping[key], parent = {"parent": parent, "message": message}, key
    return {"id": name, "create_time": start, "current_node": parent, "mapping": mapping}


def claude_code_row(uuid, role, content, *, cwd, session="s1", **message):
    return {
        "type": role,
        "uuid": uuid,
        "sessionId": session,
        "cwd": str(cwd),
        "timestamp": "2025-10-09T08:00:00Z",
        "message": {"content": content, **message},
    }


def mem0_row(row_id, text, created="2025-01-01T00:00:00", **fields):
    return {"id": row_id, "memory": text, "created_at": created, **fields}


def imported(memory):
    """What was imported, in order of time, without the facts that were drawn from messages."""
    return [
        (entry.source[0].upper() if entry.kind == "message" else "M", entry.text)
        for entry in memory.entries()
        if entry.kind == "message" or not entry.message_ids
    ]
