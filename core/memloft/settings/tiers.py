from typing import Literal

from pydantic import Field

from memloft.settings.base import SettingsGroup


class TierSettings(SettingsGroup):
    enabled: bool = Field(default=True, description="Organise messages into the three tiers.")
    chains: bool = Field(default=True, description="Link pages into dialogue chains.")
    persona: bool = Field(default=True, description="Promote hot segments into the persona.")
    strategy: Literal["flat", "two_stage"] = Field(
        default="flat", description="Rank all entries, or segments first and then their pages."
    )
    short_term_pages: int = Field(default=7, ge=1, description="Pages in short-term memory.")
    join_threshold: float = Field(
        default=0.6,
        description="The cosine plus keyword overlap past which a page joins a segment.",
    )
    segments: int = Field(default=200, ge=1, description="Segments kept outside the archive.")
    recency_seconds: float = Field(default=1e7, gt=0, description="How slowly a segment cools.")
    promotion_heat: float = Field(default=5, description="The heat past which it is promoted.")
    queue_length: int = Field(default=100, ge=1, description="Entries in each persona queue.")
    top_segments: int = Field(default=5, ge=1, description="Segments that `two_stage` opens.")
    agent_profile: str = Field(default="", description="A fixed description of the agent.")
    traits: dict[str, dict[str, str]] | None = Field(
        default=None,
        description="Traits in place of the built-in 90: group, name, then comma-separated cues.",
    )


class QueueSettings(SettingsGroup):
    enabled: bool = Field(default=True, description="Give background work to the LLM, if any.")
    pages_per_call: int = Field(default=4, ge=1, description="Exchanges reviewed in one call.")
    gathering_seconds: float = Field(
        default=60, ge=0, description="How long the background worker waits for a full batch."
    )
    lease_seconds: float = Field(
        default=600, gt=0, description="After this, another process may take over a job."
    )
    retry_seconds: float = Field(
        default=30, gt=0, description="The wait after a failure. It doubles each time, up to a day."
    )
