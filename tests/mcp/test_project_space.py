import pytest
from mcp import Client

from command_line import run
from memloft import project_space
from memloft_mcp import MemloftServer


@pytest.fixture
def repositories(tmp_path):
    for name in ("given", "claude", "working"):
        (tmp_path / name / ".git").mkdir(parents=True)
        (tmp_path / name / ".git/HEAD").write_text("ref: refs/heads/main\n")
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "claude_folder", "expected"),
    [
        (["--project", "../given"], "../claude", "given"),
        (["--project", "${workspaceFolder}"], "../claude", "claude"),
        (["--project", "${workspaceFolder}"], "", "working"),
        (["--project", ".."], "", None),
        (["--project", "../given", "--space", "mine"], "", "mine"),
    ],
)
def test_a_server_works_in_its_projects_space(
    repositories, memory, monkeypatch, arguments, claude_folder, expected
):
    async def add_one(server):
        async with Client(server) as session:
            await session.call_tool("add_memory", {"content": "The tests run with pytest."})

    monkeypatch.setattr(MemloftServer, "run_stdio_async", add_one)
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", claude_folder)
    monkeypatch.chdir(repositories / "working")

    assert run("serve", "--user", "ana", *arguments).status == 0

    [entry] = memory.entries()
    is_folder = expected and (repositories / expected).exists()
    assert entry.space == (project_space(repositories / expected) if is_folder else expected)
