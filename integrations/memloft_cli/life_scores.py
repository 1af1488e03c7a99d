"""Scores on lives, for `eval`."""

from dataclasses import asdict
from itertools import groupby

from rich import box
from rich.table import Table

from memloft.evaluation import LivesReport
from memloft_cli import output

_FAULT_CHARACTERS = 200


def show(report: LivesReport, *, faults: bool, as_json: bool) -> None:
    if as_json:
        listed = {"faults": [asdict(fault) for fault in report.faults]} if faults else {}
        output.print_json(report.to_dict() | listed)
        return
    if faults:
        _list_faults(report)
    table = Table("measure", box=box.SIMPLE_HEAD, show_edge=False)
    for heading in ("share", "right", "of"):
        table.add_column(heading, justify="right")
    counts = report.counts
    for measure, share in report.scores.items():
        cells = (f"{count:,}" for count in counts[measure])
        table.add_row(measure, "-" if share is None else f"{share:.3f}", *cells)
    output.console().print(table)


def _list_faults(report: LivesReport) -> None:
    for measure, faults in groupby(report.faults, key=lambda fault: fault.measure):
        output.say(output.plain(f"Faults in {measure}:", "bold"))
        for fault in faults:
            texts = (_shortened(text) for text in (fault.probe, fault.about) if text)
            output.say("", output.plain(fault.life, "cyan"), " <- ".join(texts))
        output.say()


def _shortened(text: str) -> str:
    words = " ".join(text.split())
    return words[:_FAULT_CHARACTERS] + "..." * (len(words) > _FAULT_CHARACTERS)
