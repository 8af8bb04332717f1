import pytest

from arkham.kernel import Decision, Driver, IllegalChoiceError, Option, ask, park, run_until_parked

QUESTION = Decision(0, "choice", "Which?", (Option("a", "say", "A"), Option("b", "say", "B")))


def test_it_steps_from_decision_to_decision():
    answers = []

    async def main():
        answers.extend([await ask(QUESTION), await ask(QUESTION)])

    driver = Driver(main)
    driver.answer("b")
    driver.answer("a")

    assert (answers, driver.decision) == ([1, 0], None)
    with pytest.raises(IllegalChoiceError, match="over"):
        driver.answer("a")


def test_an_illegal_answer_changes_nothing():
    async def main():
        await ask(QUESTION)

    driver = Driver(main)
    with pytest.raises(IllegalChoiceError, match="a, b"):
        driver.answer("c")

    assert driver.decision is QUESTION


def test_a_parked_task_keeps_its_place():
    steps = []

    async def task():
        steps.append(await ask(QUESTION))
        await park()
        steps.append("resumed")

    async def main():
        waiting = task()
        steps.append(await run_until_parked(waiting))
        steps.append(await run_until_parked(waiting))

    Driver(main).answer("b")

    assert steps == [1, False, "resumed", True]
