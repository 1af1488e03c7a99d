from pydantic import Field

from memloft.settings.base import SettingsGroup


class ContextSettings(SettingsGroup):
    summary_tokens: int = Field(default=300, ge=20, description="The longest summary.")
    llm_summary: bool = Field(default=True, description="Let the LLM, if any, write summaries.")
    llm_input_tokens: int = Field(
        default=4000, ge=100, description="The LLM reads at most this much of what it summarises."
    )
    result_tokens: int = Field(
        default=600, ge=100, description="With no budget, a longer live tool result is shortened."
    )
    topic_match: float = Field(
        default=0.25, gt=0, le=1, description="The score from which a text is about a topic."
    )
    retrieve_tokens: int = Field(
        default=1000, ge=200, description="The longest reply of the `retrieve_memory` tool."
    )
