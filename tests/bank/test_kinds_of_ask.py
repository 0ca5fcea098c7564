"""Formulas, ranges, an ask's own hints and working, and draws that are avoided, from the file to the commands."""

import json

import pytest

from tests.bank.files import run, template, write

PAIRS = 'formula.n = { from = 2, to = 30 }\nanswer = "n * (n - 1) / 2"\ncheck = "len(list(combinations(range(n), 2)))"'


@pytest.fixture
def saved(built_in, tmp_path):
    return lambda **parts: write(tmp_path / "q.md", template(**parts))


def shown(path, *arguments):
    return json.loads(run("show", path, "--json", *arguments)[1])


def graded(path, typed, *arguments):
    return json.loads(run("grade", path, "--json", *arguments, "--", typed)[1])


def test_a_formula_is_proved_shown_and_graded(saved):
    path = saved(top="", ask=PAIRS + '\ntraps = [{ answer = "n * (n - 1)", message = "Twice." }]', question="Shake.")
    assert run("check", path)[1].endswith("0 errors, 0 warnings\n")
    assert shown(path)["asks"][0]["shown"] == "n(n - 1)/2"
    verdicts = [graded(path, typed)["verdict"] for typed in ("C(n,2)", "n^2/2", "m(m-1)/2")]
    assert verdicts == ["right", "wrong", "unread"]
    assert graded(path, "n^2-n")["message"] == "at n = 2 it gives 2, not 1. Twice."


def test_a_wrong_formula_is_caught_at_the_point_where_it_fails(saved):
    code, output = run("check", saved(top="", ask=PAIRS.replace('/ 2"', '/ 2 + floor(n / 29)"'), question="Shake."))
    assert code == 1 and "`answer` gives 407 but `check` gives 406; one of them is wrong (with n=29)" in output


@pytest.mark.parametrize(
    ("answer", "form"),
    [
        ("1 - miss ** k", "1 - (5/6)^k"),
        ("(n - 5) * k + (n - 8)", "k - 2"),
        ("sqrt(2) * k / pi", "sqrt(2)*k/pi"),
        ("comb(k + n, 2) if n > 3 else 0", "C(k + 6, 2)"),
        ("exp(-0.05 * k) * n", "exp(-0.05k)*6"),
        ("k // 2 + harmonic(k)", "floor(k/2) + H(k)"),
        ("(k + n - 7) * k ** (n - 6)", "k - 1"),
    ],
)
def test_a_formula_is_shown_with_the_drawn_numbers_in_it(saved, answer, form):
    path = saved(top="vary.n = [6]", ask=f'formula.k = [1, 2, 3, 9]\nanswer = "{answer}"', code="miss = 1 - 1 / n")
    assert shown(path)["asks"][0]["shown"] == form
    assert graded(path, form)["verdict"] == "right"


@pytest.mark.parametrize(("answer", "code"), [("sum(range(k))", ""), ("comb(k, 0)", "comb = lambda k, _: k*(k-1)/2")])
def test_an_answer_with_no_typed_form_still_grades_and_shows_its_values(saved, answer, code):
    path = saved(top="vary.n = [6]", ask=f'formula.k = [2, 3, 4, 9]\nanswer = "{answer}"', code=code)
    assert shown(path)["asks"][0]["shown"] == "1 at k = 2; 3 at k = 3; 6 at k = 4"
    assert graded(path, "k(k-1)/2")["verdict"] == "right"
    assert "warning: this cannot be shown as a formula" in run("check", path)[1]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        ('formula.n = [1, 2]\nanswer = "n"', "`n` is drawn by `vary`"),
        ('formula.k = [1, 2]\ninterval = true\nanswer = "k"', "of one kind"),
        ('formula.k = [1, 2]\nanswer = "k"\nsimulate = "k"', "no mean to `simulate`"),
        ('formula.k = { from = 1, to = 5000 }\nanswer = "k"', "limit of 2,000"),
        ('formula.k = ["a"]\nanswer = "k"', "not a number"),
        ('interval = true\nanswer = "-n"', "must be above 0"),
        ('answer = "switch"', "give `choices`"),
        ('answer = "take the bet"', "give `choices`"),
    ],
)
def test_a_faulty_ask_is_named(saved, ask, message):
    code, output = run("check", saved(ask=ask))
    assert code == 1 and message in output and "sinh" not in output


def test_a_range_is_graded_with_its_loss(saved):
    path = saved(top="vary.n = [500]", ask='interval = true\nanswer = "n"')
    assert graded(path, "100 to 1k") == {"verdict": "right", "message": "", "loss": 1.0}
    assert graded(path, "10 to 100")["verdict"] == "wrong"


def test_hints_and_working_can_belong_to_one_ask(saved):
    path = saved(
        ask='answer = "n"\n[[ask]]\nprompt = "And twice?"\nanswer = "2 * n"', solution="Add.\n\n### Ask 2\n\n[[m]]"
    )
    path.write_text(path.read_text().replace("2. Again.", "\n### Ask 2\n\n1. Double it."))
    line = path.read_text().split("\n").index("[[m]]") + 1
    assert f"q.md:{line}: `m` is not defined" in run("check", path)[1]
    path.write_text(path.read_text().replace("[[m]]", "Twice."))
    question = shown(path)
    assert (question["hints"], question["asks"][1]["hints"]) == (["Think.", "Double it."], ["Double it."])
    assert question["solution"] == "Add.\n\nPart 2: And twice?\n\nTwice."


TIED = 'answer = "n * n"\ntraps = [{ answer = "2 * n if n != 2 else None", message = "Doubled." }]'


def test_a_trap_that_switches_itself_off_to_hide_a_tie_is_found(saved):
    code, output = run("check", saved(top="vary.n = [2, 3, 4]", ask=TIED))
    assert code == 0 and "the mistake `2 * n` would pass; rule these values out with `avoid` (with n=2)" in output


def test_an_avoided_draw_is_never_dealt_but_can_be_asked_for(saved):
    path = saved(top='vary.n = [2, 3, 4]\navoid = "n == 2"', ask=TIED)
    assert "2 variants" in run("check", path)[1] and "0 warnings" in run("check", path)[1]
    assert {shown(f"{path}@{number}")["values"]["n"] for number in range(6)} == {"3", "4"}
    assert shown(path, "--set", "n=2")["asks"][0]["answer"] == "4"


def test_an_impossible_answer_is_never_shown(saved):
    path = saved(ask='answer = "1 / n"\nunit = "probability"')
    code, output = run("show", path, "--set", "n=0.5")
    assert code == 1 and "the probability 2 is outside 0 to 1" in output


@pytest.mark.parametrize("trap", ['"1 / (n - 2)", message = "No."', '"1", message = "[[1 / (n - 2)]]"'])
def test_a_trap_that_fails_is_left_out_of_the_question_but_reported_by_check(saved, trap):
    path = saved(ask=f'answer = "2 * n"\ntraps = [{{ answer = {trap} }}, {{ answer = "n", message = "Once." }}]')
    assert shown(path, "--set", "n=2")["asks"][0]["traps"] == [{"answer": "2", "message": "Once."}]
    assert "division by zero" in run("check", path)[1]


def test_values_outside_vary_are_refused_where_the_check_shows_that_the_answer_does_not_hold(saved):
    path = saved(ask='answer = "n * (n - 1) / 2"\ncheck = "len(list(combinations(range(n), 2)))"')
    assert shown(path, "--set", "n=40")["asks"][0]["answer"] == "780"
    for value in ("-3", "2.5"):
        code, output = run("show", path, "--set", f"n={value}")
        assert code == 1 and "does not hold for these values" in output


def test_the_largest_factorial_that_can_be_typed_can_be_an_answer(saved):
    path = saved(top="", ask='answer = "factorial(1500)"', question="Arrange.")
    assert graded(path, "1500!")["verdict"] == "right"
    assert graded(path, shown(path)["asks"][0]["shown"])["verdict"] == "right"


@pytest.mark.parametrize(
    ("parts", "warning"),
    [
        ({"top": "vary.n = [1, 2]", "question": "Take [[n]] rolls."}, "this reads `1 rolls`"),
        ({"top": "vary.n = [6, 8]", "question": "Roll a [[n]]-sided die."}, "this reads `a 8`"),
        ({"solution": "Use all [[n]] of them."}, "this reads `all 2`"),
        ({"solution": '[[table(["k"], [[k] for k in range(1, n)])]]'}, "fewer than two rows"),
        ({"top": "vary.n = [2, 3, 4, 5]", "question": "Is it [[n + n]]?"}, "shows the answer to ask 1"),
        ({"ask": 'answer = "n"\n[[ask]]\nprompt = "Exactly what is it?"\nanswer = "3 * n"'}, "1% off passes"),
        ({"ask": 'answer = "2 * n"\n[[ask]]\nprompt = "Squared?"\nanswer = "n * n"'}, "ask 1 would pass here too"),
        (
            {
                "top": "vary.n = [3, 4, 5, 6]",
                "ask": 'answer = "2 * n"\n[[ask]]\nprompt = "Squared?"\nanswer = "n * n"',
                "solution": "It is not [[n ** 2]].\n\n### Ask 2\n\nMultiply.",
            },
            "shows the answer to ask 2",
        ),
    ],
)
def test_words_that_read_badly_or_give_the_answer_away_get_a_warning(saved, parts, warning):
    code, output = run("check", saved(**parts))
    assert code == 0 and warning in output


def test_two_mistakes_that_give_the_same_value_are_both_named(saved):
    traps = 'traps = [{ answer = "n + 2", message = "You added." }, { answer = "n * n", message = "You squared." }]'
    path = saved(top="vary.n = [2]", ask=f'answer = "10 * n"\n{traps}')
    assert graded(path, "4")["message"] == "You added. Or: You squared."
