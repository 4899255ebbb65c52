"""What went wrong, and the steps that led there."""

from dataclasses import dataclass
from enum import StrEnum

STEPS_SHOWN = 4


class Kind(StrEnum):
    SERVER_ERROR = "A server error"
    ALWAYS_REFUSED = "A control that can only be refused"
    BROKEN_PREVIEW = "A confirmation that differs from its preview"
    STUCK = "An event with no way on"
    WRONG_STANDINGS = "Standings that differ from the model"
    NAME_SHOWN = "A full name that should be initials"


@dataclass
class Fault:
    kind: Kind
    where: str
    detail: str
    trail: list
    states: list

    def __str__(self):
        heading = f"{self.kind}: {self.where} ({', '.join(self.states)})"
        return "\n".join([heading, f"  {self.detail}", *numbered(self.trail)[-STEPS_SHOWN:]])


class Log:
    """Keeps each fault once, so that one run can report them all."""

    def __init__(self):
        self.state = "new"
        self.trail = []
        self.faults = {}

    def enter(self, state):
        self.state = state
        self.step(f"The event is {state}.")

    def step(self, words):
        self.trail.append(words)

    def fault(self, kind, where, detail):
        first = Fault(kind, where, detail, list(self.trail), states=[])
        fault = self.faults.setdefault((kind, where), first)
        if self.state not in fault.states:
            fault.states.append(self.state)

    def report(self):
        kept = "\n".join(["The steps that were kept:", *numbered(self.trail)])
        return "\n\n".join([*map(str, self.faults.values()), kept])


def numbered(steps):
    return [f"  {number:3}. {step}" for number, step in enumerate(steps, 1)]
