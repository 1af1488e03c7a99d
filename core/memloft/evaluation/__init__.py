"""Measures how well a memory finds labelled evidence. docs/evaluation.md gives the method."""

from memloft.evaluation.data import ChangingFacts, Conversation, DataSet, Question, Turn
from memloft.evaluation.lesson_report import ArmResult
from memloft.evaluation.lesson_tasks import TaskSet, read_task_set
from memloft.evaluation.lessons import compare_lessons
from memloft.evaluation.reader import read_data_set
from memloft.evaluation.report import Report, Result
from memloft.evaluation.run import DEFAULT_CUTOFFS, evaluate

__all__ = [
    "DEFAULT_CUTOFFS",
    "ArmResult",
    "ChangingFacts",
    "Conversation",
    "DataSet",
    "Question",
    "Report",
    "Result",
    "TaskSet",
    "Turn",
    "compare_lessons",
    "evaluate",
    "read_data_set",
    "read_task_set",
]
