import random

import pytest

from judgment_scorer.game.fitting import MADE_TERMS, MISSED_TERMS
from judgment_scorer.game.formula import MODES, Case, Formula
from judgment_scorer.game.scoring_by_example import FIRST_QUESTIONS, FURTHER_QUESTIONS, answer, proposal


def answers(scoring, questions):
    return {question: answer(scoring, question) for question in questions}


def random_formula(rng):
    def case(terms):
        return Case(**{term: rng.randint(-20, 20) for term in rng.sample(terms, rng.randint(0, 2))})

    special = {"made_zero": MADE_TERMS, "missed_zero": MISSED_TERMS, "missed_over": MISSED_TERMS}
    cases = {name: case(terms) for name, terms in special.items() if rng.random() < 0.3}
    return Formula(made=case(MADE_TERMS), missed=case(MISSED_TERMS), **cases)


@pytest.mark.parametrize("mode", MODES)
def test_the_first_questions_find_each_named_mode(mode):
    assert proposal(answers(mode, FIRST_QUESTIONS)) == mode


@pytest.mark.parametrize("questions", [FIRST_QUESTIONS, FIRST_QUESTIONS + FURTHER_QUESTIONS])
def test_what_is_proposed_agrees_with_every_answer(questions):
    rng = random.Random(22)
    for _ in range(300):
        given = answers(random_formula(rng), questions)
        assert answers(proposal(given), questions) == given
