"""Huge numbers and long times, in forms that a person can take in."""

from hetmany.text.language import _, decimal, grouped, ngettext

LONGEST_IN_FULL = 10**12
MILLION = 10**6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365.25 * DAY

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def power(base: int, exponent: int) -> str:
    """A power as it is printed: 8⁸."""
    return f"{base}{str(exponent).translate(_SUPERSCRIPTS)}"


def compact(number: int) -> str:
    """The number in full while that is short, and otherwise with a power of ten."""
    return grouped(number) if number < LONGEST_IN_FULL else scientific(number)


def scientific(number: int) -> str:
    """The number with a power of ten: 4,9·10⁶⁰."""
    digits, exponent = f"{number:.1e}".split("e")
    return f"{decimal(float(digits))}·{power(10, int(exponent))}"


def plural_count(number: int) -> int:
    """The number whose plural form goes with `compact(number)`: a power of ten is "many"."""
    return min(number, LONGEST_IN_FULL)


def duration(seconds: float) -> str:
    """A time in words. Each unit lasts until its number would be hard to take in."""
    if seconds < 0.01:
        return _("under {seconds} s").format(seconds=decimal(0.01, 2))
    if seconds < 100:
        return _("{seconds} s").format(seconds=decimal(seconds, 2 if seconds < 1 else 1))
    if seconds < 100 * MINUTE:
        count = round(seconds / MINUTE)
        text = ngettext("{count} minute", "{count} minutes", count)
    elif seconds < 1000 * HOUR:  # the lesson speaks of hundreds of hours
        count = round(seconds / HOUR)
        text = ngettext("{count} hour", "{count} hours", count)
    elif seconds < 2 * YEAR:
        count = round(seconds / DAY)
        text = ngettext("{count} day", "{count} days", count)
    else:
        count = round(seconds / YEAR)
        text = ngettext("{count} year", "{count} years", min(count, MILLION))
    return text.format(count=grouped(count) if count < MILLION else scientific(count))
