import random

import pytest

from insuto.kernel.bit_sets import bit_set, lowest, member_at, members, size


@pytest.mark.parametrize(
    ("bits", "numbers"), [(0, []), (0b1, [0]), (0b100000110, [1, 2, 8]), (2**62 + 2**17, [17, 62])]
)
def test_a_bit_set_holds_the_numbers_of_its_bits(bits, numbers):
    assert bit_set(numbers * 2) == bits
    assert members(bits) == numbers
    assert size(bits) == len(numbers)
    if numbers:
        assert lowest(bits) == numbers[0]
    assert [member_at(bits, place) for place in range(len(numbers))] == numbers


def test_a_set_of_any_size_is_counted():
    rng = random.Random(0)
    for count in range(64):
        numbers = sorted(rng.sample(range(63), count))
        assert (size(bit_set(numbers)), members(bit_set(numbers))) == (count, numbers)
