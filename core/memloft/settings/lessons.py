from pydantic import Field

from memloft.settings.base import SettingsGroup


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
    repeats: int = Field(default=3, ge=1, description="Runs of each task in each arm.")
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
        default=0.5, ge=0, le=1, description="Refuse a lesson from a run that scored below this."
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
