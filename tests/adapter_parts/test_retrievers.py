import pytest
from langchain_tests.integration_tests import RetrieversIntegrationTests
from llama_index.core.llms import MockLLM
from llama_index.core.query_engine import RetrieverQueryEngine

from memloft_langgraph import MemloftRetriever as LangChainRetriever
from memloft_llamaindex import MemloftRetriever as LlamaIndexRetriever


@pytest.fixture(autouse=True)
def _facts(loft, memory):
    memory.add("I have two poodles.", tags=["pets"])
    for text in ("I live in Ghent.", "I drive a van.", "I teach maths."):
        memory.add(text)
    loft.memory("bo").add("My dog is a beagle.")


class TestLangChainsSuite(RetrieversIntegrationTests):
    @pytest.fixture(autouse=True)
    def _memory(self, memory):
        self.memory = memory

    @property
    def retriever_constructor(self):
        return LangChainRetriever

    @property
    def retriever_constructor_params(self):
        return {"memory": self.memory}

    @property
    def retriever_query_example(self):
        return "dog"


async def test_langchain_documents_carry_their_entry(memory):
    retriever = LangChainRetriever(memory=memory, filters={"tags": ["pets"]})

    (document,) = await retriever.ainvoke("dog", k=3)

    assert document.page_content == memory.get(document.id).text == "I have two poodles."
    assert (document.metadata["tags"], document.metadata["current"]) == (["pets"], True)
    assert LangChainRetriever(memory=memory, min_score=0.99).invoke("volcano") == []


async def test_llamaindex_nodes_are_ranked_and_filtered(memory):
    nodes = await LlamaIndexRetriever(memory, similarity_top_k=2).aretrieve("dog")

    assert nodes[0].text == memory.get(nodes[0].node_id).text == "I have two poodles."
    assert nodes[0].score > nodes[1].score
    assert len(nodes) == 2
    assert len(LlamaIndexRetriever(memory, tags=["pets"]).retrieve("home")) == 1


def test_a_query_engine_shows_its_model_dated_text_of_one_user(memory):
    engine = RetrieverQueryEngine.from_args(LlamaIndexRetriever(memory), llm=MockLLM())

    prompt = str(engine.query("dog"))

    assert "poodles" in prompt
    assert "2026-01-05" in prompt
    assert "beagle" not in prompt
