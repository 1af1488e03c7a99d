"""Runs a page's Python blocks, and supplies what a fragment leaves to its reader."""

import ast
import inspect
import io
import json
import re
import shutil
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from unittest.mock import patch

from langchain_core.embeddings import DeterministicFakeEmbedding
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai_like import OpenAILike

import training_data
from langgraph_agents import chat_model
from memloft import Loft
from memloft.models import ScriptedLLM
from memloft.models.embedder import TOKENIZER
from memloft.models.hub import fetch
from scripted_endpoint import ScriptedEndpoint


def blocks(page, language="python"):
    """Each block of a language, after as many empty lines as precede it on the page."""
    text = page.read_text("utf-8")
    found = re.finditer(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return ["\n" * text.count("\n", 0, each.start(1)) + each[1] for each in found]


async def run(page):
    """Returns what the blocks print.

    They share one namespace. Each starts with an open `loft`, and may use `await`.
    """
    names, printed = {}, io.StringIO()
    with ScriptedEndpoint(then="Noted.") as endpoint, ExitStack() as lofts:
        lofts.enter_context(redirect_stdout(printed))
        preamble = _PREAMBLES.get(f"{page.parent.name}/{page.name}", _nothing)
        for number, block in enumerate(blocks(page)):
            with preamble(page, endpoint) as supplied:
                names |= supplied | {"loft": lofts.enter_context(Loft(f"supplied-{number}"))}
                code = compile(block, page, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
                if inspect.iscoroutine(outcome := eval(code, names)):
                    await outcome
                lofts.enter_context(names["loft"])
    return printed.getvalue()


@contextmanager
def _nothing(page, endpoint):
    yield {}


@contextmanager
def _langgraph(page, endpoint):
    yield {"model": chat_model(endpoint)}


@contextmanager
def _llamaindex(page, endpoint):
    llm = OpenAILike(
        api_base=endpoint.url,
        model="scripted",
        api_key="none",
        is_chat_model=True,
        is_function_calling_model=True,
        reuse_client=False,
    )
    yield {"agent": FunctionAgent(llm=llm)}


@contextmanager
def _without_ollama(page, endpoint):
    shutil.copy(fetch(TOKENIZER), "tokenizer.json")
    embeddings = DeterministicFakeEmbedding(size=8)
    with (
        patch("langchain.chat_models.init_chat_model", return_value=chat_model(endpoint)),
        patch("langchain.embeddings.init_embeddings", return_value=embeddings),
    ):
        yield {}


@contextmanager
def _small_cluster(page, endpoint):
    from dask.distributed import Client

    in_process = partial(
        Client,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
    )
    names = {}
    exec(blocks(page.parents[1] / "guide" / "lessons.md")[0].partition("with Loft")[0], names)
    with patch("dask.distributed.Client", in_process):
        yield {name: names[name] for name in ("tasks", "solve", "score")}


@contextmanager
def _conversations(page, endpoint):
    Path("conversations.json").write_text(blocks(page, "json")[0], "utf-8")
    yield {}


@contextmanager
def _hotpotqa(page, endpoint):
    questions = [training_data.hotpot(town) for town in training_data.TOWNS]
    Path("hotpotqa.json").write_text(json.dumps(questions), "utf-8")
    yield {"llm": ScriptedLLM(then="Porto")}


_PREAMBLES = {
    "guide/langgraph.md": _langgraph,
    "guide/llamaindex.md": _llamaindex,
    "guide/llm.md": _without_ollama,
    "internals/lessons.md": _small_cluster,
    "internals/training.md": _hotpotqa,
    "reference/evaluation.md": _conversations,
    "reference/models.md": _without_ollama,
}
