"""One group and two groups go through the same random results, beside a model written from the guide."""

from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from arkham.campaign import Stage
from tests.campaign.helpers import CAT, added, books, start

WEAKER = "the dreamers grow weaker"
BOTH_LOGS = {
    "the black cat has a hunch",
    "the black cat is searching for the truth",
    "the black cat knows the truth",
    "you asked for it",
}
NEGATIVE = {"easy": "-3", "standard": "-4", "hard": "-5", "expert": "-7"}
SURVIVABLE = ("standing", "unharmed")


class ThreeSaves(RuleBasedStateMachine):
    @initialize(difficulty=st.sampled_from(list(NEGATIVE)))
    def start(self, difficulty):
        self.one = start(difficulty=difficulty)
        self.groups = {side: start(difficulty=difficulty, group=side, code="x") for side in "AB"}
        self.negative = NEGATIVE[difficulty]
        self.skulls = Counter()

    @precondition(lambda self: self.one.stage is Stage.READY)
    @rule(random=st.randoms(use_true_random=True))
    def play_a_scenario(self, random):
        letter = random.choice(sorted(self.one.scenarios))
        both, other = (self.one, self.groups[letter]), "B" if letter == "A" else "A"
        before, played = self.one.sides[other], len(self.one.sides[letter].played)
        for campaign in both:
            campaign.begin(letter, table=True)
        while len(self.one.sides[letter].played) == played or self.is_offer():
            self.assert_untouched(before, self.one.sides[other])
            if self.one.stage is Stage.TABLE:
                for campaign in both:
                    campaign.report()
                continue
            keys = [option.key for option in self.one.decision.options]
            key = random.choice([key for key in keys if key in SURVIVABLE] or keys)
            for campaign in both:
                campaign.choose(key)
        self.skulls[letter] = self.one.sides[letter].bag.count("skull")
        self.meet(random)

    def is_offer(self):
        return any(self.groups[side].sides[side].offers or self.asks(self.groups[side], "Who adds") for side in "AB")

    def asks(self, campaign, words):
        return campaign.decision is not None and words in campaign.decision.prompt

    def assert_untouched(self, before, now):
        """By a scenario of the other side."""
        if len({len(side.played) for side in self.one.sides.values()}) > 1 or self.one.scenarios:
            assert (now.bag, now.tallies, now.members) == (before.bag, before.tallies, before.members)
            assert set(now.record) - {WEAKER} == set(before.record) - {WEAKER}

    def meet(self, random):
        a, b = self.groups.values()
        if a.stage is Stage.READY or b.stage is Stage.READY:
            return
        self.answer_together(random)
        messages = a.message(), b.message()
        a.receive(messages[1])
        b.receive(messages[0])
        self.answer_together(random)
        for letter, group in self.groups.items():
            assert books(group.sides[letter]) == books(self.one.sides[letter])
            assert (group.stage, group.result, group.epilogue) == (self.one.stage, self.one.result, self.one.epilogue)

    def answer_together(self, random):
        for group in self.groups.values():
            while group.decision is not None:
                assert group.decision == self.one.decision
                key = random.choice(group.decision.options).key
                group.choose(key)
                self.one.choose(key)

    @precondition(lambda self: self.one.stage in (Stage.READY, Stage.OVER))
    @rule(side=st.sampled_from("AB"))
    def correct_and_undo(self, side):
        before = [books(each) for each in self.one.sides.values()]
        self.one.correct(side, record=["a slip of the pen"], add_tokens=["-8"])
        self.one.undo()
        assert [books(each) for each in self.one.sides.values()] == before

    @invariant()
    def the_bags_follow_the_logs(self):
        a, b = self.one.sides.values()
        assert not (CAT in a.record and CAT in b.record)
        cat = {"elder thing": int(CAT in a.record), "tablet": int(CAT in b.record)}
        past_the_third_interlude = len(a.played) >= 3 and len(b.played) >= 3
        expected_a = {"skull": self.skulls["A"], self.negative: int(WEAKER in a.record and past_the_third_interlude)}
        expected_b = {
            "skull": int("Randolph survived the descent" in b.record),
            self.negative: int("the investigators are trapped in Atlach-Nacha's realm" in b.record),
        }
        assert (added(a), added(b)) == (dict(+Counter(expected_a | cat)), dict(+Counter(expected_b | cat)))
        assert self.skulls["A"] <= 3

    @invariant()
    def the_logs_share_only_what_the_guide_writes_in_both(self):
        a, b = (set(side.record) for side in self.one.sides.values())
        assert a & BOTH_LOGS == b & BOTH_LOGS
        assert a & b <= BOTH_LOGS | {"the black cat warned the others"}


TestThreeSaves = ThreeSaves.TestCase
TestThreeSaves.settings = settings(
    max_examples=20,
    stateful_step_count=24,
    deadline=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # Each example is a whole campaign, too long to shrink.
)
