"""Measures how well a memory finds labelled evidence. See docs/reference/evaluation.md."""

from memloft.evaluation.data import ChangingFacts, Conversation, DataSet, Question, Turn
from memloft.evaluation.lesson_report import ArmResult
from memloft.evaluation.lesson_tasks import TaskSet, read_task_set
from memloft.evaluation.lessons import compare_lessons
from memloft.evaluation.life_data import Life
from memloft.evaluation.life_report import LivesReport, Verdict
from memloft.evaluation.lives import score_lives
from memloft.evaluation.reader import read_data_set, read_lives
from memloft.evaluation.report import Report, Result
from memloft.evaluation.run import DEFAULT_CUTOFFS, evaluate

__all__ = [
    "DEFAULT_CUTOFFS",
    "ArmResult",
    "ChangingFacts",
    "Conversation",
    "DataSet",
    "Life",
    "LivesReport",
    "Question",
    "Report",
    "Result",
    "TaskSet",
    "Turn",
    "Verdict",
    "compare_lessons",
    "evaluate",
    "read_data_set",
    "read_lives",
    "read_task_set",
    "score_lives",
]
