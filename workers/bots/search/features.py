"""What the network is told. A feature is a few small numbers, and each combination of them has a row."""

from math import prod
from typing import Any

from numba import types
from numba.extending import intrinsic

Feature = tuple[int, ...]  # its first row, then how many values each of its numbers can take


class Layout:
    """Hands out rows, one feature after another."""

    def __init__(self, first_row: int = 0) -> None:
        self.end = first_row

    def feature(self, **sizes: int) -> Feature:
        first, self.end = self.end, self.end + prod(sizes.values())
        return (first, *sizes.values())


def _row(typing_context: Any, feature: Any, numbers: Any) -> Any:
    """`row(feature, numbers)`. A number out of range counts as the nearest one within it."""
    assert len(feature) == len(numbers) + 1

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        index = zero = context.get_constant(types.int64, 0)
        for place, kind in enumerate(numbers):
            size = builder.extract_value(args[0], place + 1)
            number = context.cast(builder, builder.extract_value(args[1], place), kind, types.int64)
            number = builder.select(builder.icmp_signed("<", number, zero), zero, number)
            last = builder.sub(size, zero.type(1))
            number = builder.select(builder.icmp_signed(">", number, last), last, number)
            index = builder.add(builder.mul(index, size), number)
        return builder.add(builder.extract_value(args[0], 0), index)

    return types.int64(feature, numbers), build


row: Any = intrinsic(_row)
