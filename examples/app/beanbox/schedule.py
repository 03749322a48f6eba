"""When the next box goes out."""

from datetime import date


def next_delivery(last: date) -> date:
    """The same day of the following month."""
    if last.month == 12:
        return last.replace(year=last.year + 1, month=1)
    return last.replace(month=last.month + 1)
