"""LangChain's own suites, on each of the six tools."""

import pytest
from langchain_tests import integration_tests, unit_tests

from memloft_langgraph import memory_tools

EXAMPLES = {
    "add_memory": {"content": "I like tea."},
    "update_memory": {"id": "unknown", "content": "I like coffee."},
    "delete_memory": {"id": "unknown", "confirm": True},
    "retrieve_memory": {"query": "tea"},
    "summarize_context": {"last": 4},
    "filter_context": {"drop": "tea"},
}


class EachTool:
    @pytest.fixture(autouse=True, params=EXAMPLES)
    def _pick(self, request, loft):
        self.picked = {tool.name: tool for tool in memory_tools(loft, user="ana")}[request.param]

    @property
    def tool_constructor(self):
        return self.picked

    @property
    def tool_invoke_params_example(self):
        return EXAMPLES[self.picked.name]


class TestUnit(EachTool, unit_tests.ToolsUnitTests):
    pass


class TestIntegration(EachTool, integration_tests.ToolsIntegrationTests):
    pass
