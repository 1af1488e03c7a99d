import ast
import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from mcp import Client, StdioServerParameters

import api_page
import doc_examples
from chat_stores import closing_chat_stores
from doc_examples import blocks
from memloft.settings.reference import reference
from memloft_cli.app import build_app
from public_api import MODULES, names_of

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", ROOT / "cookbook" / "README.md", *MANUAL]
# Its example serves on standard input, so it needs a process of its own.
MCP_PAGE = ROOT / "docs" / "reference" / "mcp.md"
# So does this one, which sets the tracer of its whole process.
TELEMETRY_PAGE = ROOT / "docs" / "reference" / "telemetry.md"


def for_each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def commands(page):
    """What follows `memloft` in each command of the page's shell blocks and inline code."""
    shell = "".join(blocks(page, "sh") + blocks(page, "sh session")).replace("\\\n", " ")
    code = [*shell.splitlines(), *re.findall(r"`([^`]+)`", prose(page))]
    found = (re.search(r"(?:^|uv run |\$\()memloft ([a-z][^#)>|]*)", each) for each in code)
    return [each[1].strip() for each in found if each]


def messages_in_the_source():
    """Each string, joined as Python joins it, with a mark for each value in an f-string."""
    for folder in ("core", "integrations", "mcp_server"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.JoinedStr):
                    yield "".join(
                        p.value if isinstance(p, ast.Constant) else "…" for p in node.values
                    )
                elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value


def without_ids(text):
    return re.sub(r"\bid \w+\]", "id]", text)


# LlamaIndex lists every attribute of an agent, and so touches those that pydantic has retired.
@pytest.mark.filterwarnings("ignore::pydantic.PydanticDeprecationWarning")
@for_each([page for page in PAGES if blocks(page) and page not in (MCP_PAGE, TELEMETRY_PAGE)])
async def test_every_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async with closing_chat_stores():
        printed = await doc_examples.run(page)

    if shown := blocks(page, "text output"):
        assert without_ids(printed) == without_ids("".join(each.lstrip("\n") for each in shown))


async def test_the_example_of_an_mcp_server_serves(tmp_path):
    script = "\n".join(blocks(MCP_PAGE))
    server = StdioServerParameters(command=sys.executable, args=["-c", script], cwd=tmp_path)

    async with Client(server) as client:
        assert len((await client.list_tools()).tools) == 6


def test_the_example_of_telemetry_prints_a_span(tmp_path):
    script = "\n".join(blocks(TELEMETRY_PAGE))

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    assert '"name": "memloft.memory.recall"' in printed


@for_each(PAGES)
def test_every_link_leads_to_a_file_and_its_heading(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)

    assert broken == []


def test_the_index_lists_every_page():
    index = ROOT / "docs" / "README.md"
    paths = [page.relative_to(index.parent).as_posix() for page in MANUAL if page != index]

    assert [path for path in paths if f"]({path})" not in prose(index)] == []


def test_every_command_and_option_that_is_shown_exists():
    app, wrong = typer.main.get_command(build_app()), []
    lines = [line for page in PAGES for line in commands(page)]
    for line in lines:
        command, words = app, line.split()
        while words and hasattr(command, "commands"):
            command = command.commands.get(words.pop(0))
        known = command and {o for each in command.params for o in each.opts + each.secondary_opts}
        if not command or {word for word in words if re.fullmatch(r"--[\w-]+", word)} - known:
            wrong.append(line)

    assert "doctor" in lines
    assert wrong == []


def test_each_heading_in_troubleshooting_is_a_real_message():
    page = ROOT / "docs" / "guide" / "troubleshooting.md"
    headings = re.findall(r"^### `?(.+?)`?$", prose(page), re.MULTILINE)
    source = "\n".join(messages_in_the_source())

    def is_real(heading):
        return re.search(".+".join(re.escape(part.strip()) for part in heading.split("…")), source)

    assert headings
    assert [each for each in headings if not is_real(each)] == []


@pytest.mark.parametrize(("name", "generate"), [("settings", reference), ("api", api_page.page)])
def test_a_generated_page_is_up_to_date(name, generate):
    page = (ROOT / "docs" / "reference" / f"{name}.md").read_text("utf-8")

    assert page == generate(), "Regenerate it: see its first lines."


# The others are for those who build adapters or run experiments.
@pytest.mark.parametrize(
    "module", [each for each in MODULES if not each.endswith(("hosting", "evaluation", "training"))]
)
def test_the_reference_describes_each_parameter_of_each_call(module):
    # Values have fields, and what follows a protocol is described there.
    own = [each for each in names_of(module) if not dataclasses.is_dataclass(each.value)]
    calls = [each for each in own if not each.name.endswith("Error")] + [
        member
        for each in own
        for member in each.members
        if member.kind in ("method", "class method", "static method")
        and (member.is_demanded or member.name not in ("complete", "embed"))
    ]

    missing = {each.name: names for each in calls if (names := api_page.undescribed(each))}

    assert missing == {}, "Add them to the docstring's Args."
