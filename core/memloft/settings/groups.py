"""The groups of `Settings`. Each description is a row of docs/reference/settings.md."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from memloft.errors import UsageError, describe


class SettingsGroup(BaseModel):
    """Immutable settings that refuse an unknown name or a bad value with a `UsageError`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise UsageError(
                f"Bad {type(self).__name__} ({describe(error, most=None)}). "
                f"It has: {', '.join(type(self).model_fields)}."
            ) from None


class StoreSettings(SettingsGroup):
    lock_timeout: float = Field(
        default=60, gt=0, description="Seconds that a write waits for other writers."
    )
    connections: int = Field(
        default=10, ge=2, description="The most connections to PostgreSQL that one Loft keeps."
    )
    open_users: int = Field(
        default=64, ge=1, description="How many users' files and indexes stay open."
    )
    background_interval: float = Field(
        default=2, gt=0, description="Seconds between the background worker's rounds."
    )
    idle_seconds: float = Field(
        default=60, gt=0, description="The worker frees a reader or pair model unused for so long."
    )


class CaptureSettings(SettingsGroup):
    mask_secrets: bool = Field(
        default=True, description="Mask API keys and passwords in messages, imports and tool calls."
    )
    tool_output: bool = Field(default=False, description="Let `observe` store tool results too.")
    hurried: bool = Field(
        default=False,
        description="For a hook: leave reading, missing vectors and any backlog to consolidation.",
    )


class SearchSettings(SettingsGroup):
    embedder: Literal["english", "multilingual"] | None = Field(
        default=None,
        description='`"english"` or `"multilingual"`. '
        "By default `MEMLOFT_EMBEDDER`, or else the store's own.",
    )
    index: Literal["auto", "exact", "lancedb"] = Field(
        default="auto",
        description='`"exact"`, `"lancedb"`, or `"auto"`, which takes LanceDB for a large memory.',
    )
    vectors: bool = Field(default=True, description="Search by meaning.")
    keywords: bool = Field(default=True, description="Search by words.")
    relevance_floor: float = Field(
        default=0.15,
        ge=0,
        le=1,
        description="`recall` leaves out talk that scores below this, and facts below its square.",
    )
    recall_threshold: float = Field(
        default=0.45,
        ge=0,
        le=1,
        description="How sure `recall` must be that a line is worth showing. Lower shows more.",
    )


class SalienceSettings(SettingsGroup):
    noise_filter: bool = Field(
        default=True, description="Keep acknowledgements and pings out of search and the tiers."
    )
    facts: bool = Field(default=True, description="Draw facts and preferences from messages.")
    threshold: float = Field(
        default=0.4, ge=0, le=1, description="The salience from which something is worth keeping."
    )
    facts_per_message: int = Field(
        default=12, ge=1, description="The most statements drawn from one message."
    )
    neighbours: int = Field(
        default=10, ge=1, description="How many stored statements a new one is compared with."
    )
    working_memory: int = Field(default=10, ge=0, description="Kept messages in working memory.")
    cue_preferences: int = Field(
        default=3, ge=0, description="Preferences that `recall` may add beyond the best matches."
    )
    profile_tokens: int = Field(
        default=200, ge=20, description="The longest profile that an LLM writes for a cue."
    )
    instructions: str = Field(
        default="", max_length=4000, description="Your own rules for what an LLM should extract."
    )


class TimelineSettings(SettingsGroup):
    replacement: bool = Field(default=True, description="Let newer statements replace older ones.")
    pair_model: bool = Field(
        default=True,
        description="Let the pair model judge open pairs, and the echoes of a delete.",
    )
    replace_threshold: float = Field(
        default=0.85, gt=0, le=1, description="A statement is retired from this likelihood."
    )
    doubt_threshold: float = Field(
        default=0.2,
        gt=0,
        le=1,
        description="From this likelihood of any change, a statement is perhaps outdated.",
    )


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
    attempts: int = Field(
        default=4, ge=1, description="Calls after which a job is given up. Outages do not count."
    )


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


class LessonSettings(SettingsGroup):
    in_recall: int = Field(default=3, ge=0, description="`recall` leads with this many lessons.")
    recall_similarity: float = Field(
        default=0.35, ge=0, le=1, description="`recall` leaves out lessons less like the cue."
    )
    min_similarity: float = Field(
        default=0.15, ge=0, le=1, description="`lessons.retrieve` leaves out those less alike."
    )
    held_out: int = Field(
        default=20, ge=1, description="Replay at most this many tasks, the most similar."
    )
    repeats: int = Field(default=3, ge=1, description="The most runs of a task in each arm.")
    timeout: float = Field(
        default=60, gt=0, le=1e6, description="Seconds after which a run has failed."
    )
    threads: int = Field(default=8, ge=1, description="Replays at once, if given no executor.")
    threshold: float = Field(default=0, ge=0, description="Gain less costs must exceed this (η).")
    token_cost: float = Field(default=1e-4, ge=0, description="Cost of each added token (λ_T).")
    second_cost: float = Field(default=0, ge=0, description="Cost of each added second (λ_L).")
    noise_margin: float = Field(
        default=1.65, ge=0, description="The gain must exceed this many standard errors."
    )
    most_harm: float = Field(
        default=0.5, ge=0, description="Tasks that may get worse for each that gets better."
    )
    solved_score: float = Field(
        default=0.5, ge=0, le=1, description="A run that scored below this failed its task."
    )
    least_weight: float = Field(default=0.05, gt=0, le=1, description="The lowest first weight.")
    update_every: int = Field(default=20, ge=1, description="Outcomes between weight updates.")
    utility_rate: float = Field(default=0.2, ge=0, description="How far outcomes move weight (α).")
    use_cost: float = Field(default=0.01, ge=0, description="What constant use costs (β).")
    decay: float = Field(default=0.95, gt=0, le=1, description="Scales an unused lesson's weight.")
    archive_below: float = Field(default=0.01, ge=0, le=1, description="Archive below this weight.")
    merge_similarity: float = Field(
        default=0.9, gt=0, le=1, description="Lessons this alike merge, if they act alike."
    )
    conflict_similarity: float = Field(
        default=0.8, gt=0, le=1, description="Lessons this alike are replayed against each other."
    )
