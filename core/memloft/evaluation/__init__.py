"""Measures how well a memory finds labelled evidence. docs/evaluation.md gives the method."""

from memloft.evaluation.data import ChangingFacts, Conversation, DataSet, Question, Turn
from memloft.evaluation.reader import read_data_set
from memloft.evaluation.report import Report, Result
from memloft.evaluation.run import DEFAULT_CUTOFFS, evaluate

__all__ = [
    "DEFAULT_CUTOFFS",
    "ChangingFacts",
    "Conversation",
    "DataSet",
    "Question",
    "Report",
    "Result",
    "Turn",
    "evaluate",
    "read_data_set",
]
