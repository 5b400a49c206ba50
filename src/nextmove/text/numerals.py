"""Exact numbers as digits, at any size."""

from decimal import ROUND_HALF_UP, Context, Decimal, Inexact
from fractions import Fraction

from nextmove.text.language import SPOKEN, Language

LONGEST_SHOWN = 14


def digits(whole: int) -> str:
    """Every digit. Unlike `str`, this has no limit on length."""
    return str(Decimal(whole))


def in_full(value: Fraction) -> str:
    """A fraction to copy, as in 5/8."""
    top = digits(value.numerator)
    return top if value.denominator == 1 else f"{top}/{digits(value.denominator)}"


def abbreviated(whole: int) -> str:
    """A whole number to read. A very long one keeps its ends and says how long it is."""
    text = digits(abs(whole))
    if len(text) > LONGEST_SHOWN:
        text = SPOKEN["numbers.abbreviated"].format(
            start=text[:4], end=text[-3:], digits=localised(f"{len(text):,}")
        )
    elif len(text) > 4:
        text = f"{abs(whole):,}".replace(",", "\N{NARROW NO-BREAK SPACE}")
    return f"−{text}" if whole < 0 else text


def as_decimal(value: Fraction, significant: int = 4) -> str:
    """ "= 0.625" when that is exact, and "≈ 0.5667" when it is rounded."""
    context = Context(prec=significant, rounding=ROUND_HALF_UP)
    decimal = context.divide(Decimal(value.numerator), Decimal(value.denominator))
    text = f"{decimal:f}" if -7 < decimal.adjusted() < 7 else f"{decimal:e}"
    return f"{'≈' if context.flags[Inexact] else '='} {localised(text)}"


def power_of_two(bits: float) -> str:
    """Rounded, at any size.

    >>> power_of_two(5.78), power_of_two(2000.0)
    ('54.95', '1.148e+602')
    """
    return localised(f"{Decimal(2) ** Decimal(bits):.4g}")


def localised(number: str, language: Language = SPOKEN) -> str:
    """A number as Python formats it, with the language's own signs."""
    signs = language.rules["numbers"]
    return number.translate(str.maketrans({".": signs["decimal"], ",": signs["group"], "-": "−"}))


def percent(score: Fraction) -> str:
    """A score for the learner, the gradebook or a course system. It is rounded down,
    so that a score just short of the pass mark never looks like it.

    >>> percent(Fraction(2, 3)), percent(Fraction(1))
    ('66.6', '100')
    """
    whole, tenths = divmod(int(score * 1000), 10)
    return f"{whole}.{tenths}" if tenths else str(whole)


def rounded(value: Fraction, places: int) -> str:
    """Half up, with no trailing zeros. A spreadsheet would take a fraction such as 1/2 for a date."""
    whole, rest = divmod(int(value * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole}.{rest:0{places}}".rstrip("0").rstrip(".")
