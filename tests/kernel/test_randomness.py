from collections import Counter
from hashlib import blake2b

from arkham.kernel import Randomness


def splitmix64(state):
    """The published generator, written apart from the kernel's counter form."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = state
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def test_a_stream_is_splitmix64_keyed_by_seed_and_name():
    reference = splitmix64(int.from_bytes(blake2b(b"7/chaos", digest_size=8).digest(), "big"))
    random = Randomness(7)

    assert [random.below("chaos", 2**64) for _ in range(5)] == [next(reference) for _ in range(5)]


def test_one_stream_does_not_disturb_another():
    quiet, busy = Randomness(1), Randomness(1)
    busy.shuffle("deck", list(range(30)))

    assert [quiet.below("bag", 16) for _ in range(20)] == [busy.below("bag", 16) for _ in range(20)]


def test_a_copy_goes_on_alike_and_apart():
    random = Randomness(3)
    random.below("bag", 10)
    twin = random.copy()

    assert [random.below("bag", 1000) for _ in range(5)] == [twin.below("bag", 1000) for _ in range(5)]


def test_a_shuffle_sends_each_item_everywhere_equally():
    random, places = Randomness(5), Counter()
    for _ in range(4000):
        items = list(range(8))  # More than one number's worth of swaps.
        random.shuffle("deck", items)
        places.update(enumerate(items))

    # Each count has mean 500 and standard deviation 21.
    assert len(places) == 64
    assert all(410 < count < 590 for count in places.values())
