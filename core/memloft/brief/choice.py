"""What goes into the brief. It reaches every conversation, so it is guarded."""

from memloft import checks
from memloft.brief.block import Line, Section, block_of
from memloft.brief.importance import by_importance
from memloft.brief.statements import Statement, current
from memloft.brief.stopped import where_work_stopped
from memloft.models.tokens import fitting_length
from memloft.runtime.scope import Scope
from memloft.salience.reader import Label
from memloft.types import Hit, Recall

_SECTIONS = {Label.SAFETY: Section.SAFETY, Label.IDENTITY: Section.ABOUT}
_LONGEST_LINE_TOKENS = 160
_SHARE_FOR_WHERE_WORK_STOPPED = 0.2
_MISFITS_BEFORE_STOPPING = 8
# What a model stored is no rule, so it must surely be something else.
_SURE_OF_A_MODELS_FACT = 0.6
# A model obeys a rule, so a doubtful one is given only as something known.
_SURE_OF_A_RULE = 0.5


def brief(scope: Scope, *, budget: int = 800, personal: bool = True) -> Recall:
    budget = checks.count(budget, "budget")
    lines: dict[str, Line] = {}
    if scope.space is not None and (hit := where_work_stopped(scope)):
        stopped = Line(Section.STOPPED, hit)
        if block_of([stopped]).tokens <= _SHARE_FOR_WHERE_WORK_STOPPED * budget:
            lines[hit.entry.id] = stopped
    known = current(scope, projects=scope.space is not None)
    admitted = [each for each in known if _may_enter(each, personal) and _holds(each, personal)]
    misfits = 0
    for statement in by_importance(admitted, scope.space):
        longer = {each.entry.id: _line(each) for each in (statement, *statement.later)} | lines
        if block_of(longer.values()).tokens <= budget:
            lines = longer
        elif (misfits := misfits + 1) == _MISFITS_BEFORE_STOPPING:
            break
    return block_of(lines.values())


def _may_enter(statement: Statement, personal: bool) -> bool:
    entry, (label, sureness, is_personal) = statement.entry, statement.reading
    if statement.pinned:
        return True
    if entry.source == "user":
        return personal or not is_personal or _is_rule(statement)
    is_plain_fact = (
        label not in (Label.RULE, Label.OTHER_LANGUAGE) and sureness >= _SURE_OF_A_MODELS_FACT
    )
    return entry.source == "assistant" and is_plain_fact and (personal or not is_personal)


def _holds(statement: Statement, personal: bool) -> bool:
    """What may be outdated stays only if it would be costly to miss, and beside the later word."""
    if not statement.entry.perhaps_replaced_by:
        return True
    is_costly = statement.pinned or statement.reading.label in (Label.SAFETY, Label.RULE)
    return is_costly and all(_may_enter(each, personal) for each in statement.later)


def _is_rule(statement: Statement) -> bool:
    """Where the reader has no view, whoever stored a preference has said what it is."""
    label = statement.reading.label
    has_no_view = label in (Label.OTHER_LANGUAGE, Label.PASSING)
    is_sure = statement.pinned or statement.reading.sureness >= _SURE_OF_A_RULE
    return (label is Label.RULE and is_sure) or (
        has_no_view and statement.entry.kind == "preference"
    )


def _line(statement: Statement) -> Line:
    entry = statement.entry
    section = _SECTIONS.get(
        statement.reading.label, Section.PINNED if statement.pinned else Section.KNOWN
    )
    span = (0, fitting_length(entry.text, _LONGEST_LINE_TOKENS))
    return Line(Section.RULES if _is_rule(statement) else section, Hit(entry, 1.0, True, {}, span))
