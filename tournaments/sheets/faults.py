"""Refusing a whole sheet for the faults in its rows."""

from collections.abc import Sequence

from games.refusals import Invalid

MOST_FAULTS_SHOWN = 200


def refuse_if_any(faults: Sequence[str], code: str) -> None:
    if faults:
        unlisted = len(faults) - MOST_FAULTS_SHOWN
        more = [f"There are {unlisted} more."] if unlisted > 0 else []
        lines = ["Nothing was imported.", *faults[:MOST_FAULTS_SHOWN], *more]
        raise Invalid("\n".join(lines), code=code)
