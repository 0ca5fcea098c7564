"""Each thing that the checker finds in a template, with its line, its values and its fix."""

import pytest

from quizapp.bank.loading import load_template
from quizapp.bank.verify import template as check_template
from quizapp.bank.verify.runner import verify_file
from quizapp.core.answers.number import NumberKey
from tests.bank.files import PROVED, assert_found, template, write

CHOICES = 'choices = { low = "Low", high = "High" }\n'
SECOND_ASK = f'{PROVED}\n[[ask]]\nprompt = "And?"\n'

ERRORS = {
    "answer differs from check": (
        {"ask": 'answer = "n * n"\ncheck = "n + n"'},
        ("n * n", "gives 9 but `check` gives 6", "(with n=3)"),
    ),
    "fractions must agree exactly": (
        {"ask": 'answer = "n / 7 + 1e-20"\ncheck = "n / 7"'},
        ("1e-20", "one of them is wrong"),
    ),
    "floats past one in a million": (
        {"ask": 'answer = "sqrt(n) * 1.000002"\ncheck = "sqrt(n)"'},
        ("1.000002", "one of them is wrong"),
    ),
    "wrong choice": (
        {"ask": CHOICES + "answer = \"'low'\"\ncheck = \"'low' if n < 3 else 'high'\""},
        ("answer =", "'low' but `check` gives 'high'", "n=3"),
    ),
    "wrong follow-up": ({"ask": SECOND_ASK + 'answer = "n + 5"\ncheck = "n"'}, ("n + 5", "gives 7 but")),
    "answer after its traps": (
        {"ask": 'traps = [\n{ answer = "99", message = "No." }]\nanswer = "n + 5"\ncheck = "n"'},
        ("n + 5", "gives 7 but"),
    ),
    "simulation differs": (
        {"ask": 'answer = "1 / n"\ncheck = "n ** -1"\nsimulate = "randint(0, n) == 0"'},
        ("simulate =", "`simulate` averages", "45,000 trials", "n=2"),
    ),
    "simulation alone, a little out": (
        {"top": "vary.n = [2]", "ask": 'answer = "0.52"\nsimulate = "chance(0.5)"'},
        ("simulate =", "`simulate` averages"),
    ),
    "every trial discarded": ({"ask": PROVED + '\nsimulate = "None"'}, ("simulate =", "discard fewer")),
    "too large to simulate": ({"ask": 'answer = "10**400"\nsimulate = "1"'}, ("simulate =", "too large")),
    "check restates answer": ({"ask": 'answer = "2*n"\ncheck = "(2 * n)"'}, ("check =", "same expression", "another")),
    "probability above 1": (
        {"ask": 'answer = "n / 2"\nunit = "probability"'},
        ("answer =", "1.5 is outside 0 to 1", "n=3"),
    ),
    "probability below 0": ({"ask": 'answer = "-1 / n"\nunit = "probability"'}, ("answer =", "outside 0 to 1")),
    "trap graded right": (
        {"ask": PROVED + '\ntraps = [\n{ answer = "1", message = "A" },\n{ answer = "4.03", message = "B" }]'},
        ("4.03", "would be graded right", "`avoid`", "(with n=2)"),
    ),
    "trap under its own heading": (
        {"ask": SECOND_ASK + 'answer = "n"\n[[ask.traps]]\nanswer = "n + 0"\nmessage = "A"'},
        ("n + 0", "would be graded right"),
    ),
    "rounded fraction": ({"question": "One.\nTwo [[1 / n:.2]]."}, ("Two", "[[1 / n:.2]]", "0.33", "n=3", "drop the")),
    "rounded by round": ({"question": "Two [[round(1 / n, 2)]]."}, ("Two", "1/3 rounded", "n=3")),
    "rounded by fmt": ({"question": "Two [[fmt(1 / n, '$')]]."}, ("Two", "1/3 rounded", "n=3")),
    "rounded by an f-string": ({"question": "Two [[f'{float(1 / n):.2f}']]."}, ("Two", "1/3 rounded", "n=3")),
    "rounded root": ({"question": "Root [[sqrt(n)]]."}, ("Root", "[[sqrt(n)]]", "round() it")),
    "float that is 0": ({"ask": 'answer = "sqrt(n) ** 2 - n"\ncheck = "0"'}, ("answer =", "really 0", "fractions")),
    "float that is 0, unchecked": ({"ask": 'answer = "sin(pi)"'}, ("answer =", "really 0")),
    "exact float": ({"ask": 'answer = "sqrt(n)"\nexact = true'}, ("answer =", "use round()")),
    "words as an answer": ({"ask": "answer = \"'yes'\""}, ("answer =", "needs `choices`")),
    "not a choice's key": ({"ask": CHOICES + "answer = \"'mid'\""}, ("answer =", "not one of the keys 'low', 'high'")),
    "key without quotes": ({"ask": CHOICES + 'answer = "low"'}, ("answer =", "quotes of its own", "\"'low'\"")),
    "choices that read the same": (
        {"ask": 'choices = { a = "[[n]]", b = "2" }\nanswer = "\'a\'"'},
        ("choices =", "both read `2`", "n=2"),
    ),
    "undefined in text": ({"code": "total = 1", "solution": "A\n[[totl]]"}, ("totl", "did you mean `total`?")),
    "undefined where never run": ({"code": "def f():\n    return nope"}, ("nope", "`nope` is not defined")),
    "undefined in a long string": ({"ask": 'answer = """\nn +\nnope"""'}, ("nope", "`nope` is not defined")),
    "bad Python": ({"code": "a = 1\nb = = 2"}, ("b = =", "not valid Python")),
    "one value divides by zero": ({"code": "a = 1\nb = 1 / (n - 3)"}, ("b = 1", "division by zero", "(with n=3)")),
    "failed assertion": ({"code": "assert n < 3, 'too big'"}, ("assert", "too big", "n=3")),
    "LaTeX that cannot be drawn": ({"solution": "A\n\n$\\foo{x}$"}, ("foo", "cannot draw \\foo")),
    "require never holds": ({"top": 'vary.n = [2, 3]\nrequire = "n > 9"'}, ("require =", "never holds")),
    "require fails": ({"top": 'vary.n = [2, 3]\nrequire = "1 / (n - 2)"'}, ("require =", "by zero", "n=2")),
}

WARNINGS = {
    "constant answer": ({"ask": 'answer = "7"'}, ("answer =", "never changes", "`vary`")),
    "nearly certain": ({"ask": 'answer = "1 - n / 1000"\nunit = "probability"'}, ("answer =", "typing 1 passes")),
    "millions": ({"ask": 'answer = "n"\nunit = "$M"'}, ("answer =", "plain value")),
    "percentage points": ({"ask": 'answer = "n"\nunit = "%"'}, ("answer =", "0.25, not 25")),
    "drawn value overwritten": ({"code": "a = 1\nfor n in [n]: pass"}, ("for n", "overwrites `n`")),
    "random number in the block": ({"code": "a = 1\nb = randint(1, 9)"}, ("b = ", "same on every try")),
    "caret": ({"ask": 'answer = "2^n"'}, ("answer =", "write `**`")),
    "all taught": ({"top": "vary.n = [2, 3]\ntaught = [{ n = 2 }, { n = 3 }]"}, ("taught =", "add values")),
}

SOUND = {
    "plain": {},
    "floats within one in a million": {"ask": 'answer = "sqrt(n) * 1.0000009"\ncheck = "sqrt(n)"'},
    "simulation that discards": {"ask": 'answer = "n"\ncheck = "+n"\nsimulate = "choice([None, 0, 2 * n])"'},
    "tiny probability": {"ask": 'answer = "(n - 1) / 292201338"\nunit = "probability"'},
    "tiny float with a check": {"ask": 'answer = "exp(-20 * n)"\ncheck = "exp(-n) ** 20"'},
    "trap that sits out": {"ask": PROVED + '\ntraps = [{ answer = "n * n + 1 if n > 2 else None", message = "A" }]'},
    "require guards the code": {"top": 'vary.n = [0, 2, 3]\nrequire = "n"', "code": "a = 1 / n"},
    "require uses the code": {"top": 'vary.n = [1, 2, 3]\nrequire = "a > 1"', "code": "a = n"},
    "a table value": {"question": "You may use $1/[[n]] \\approx [[round(1 / n, 4)]]$."},
    "solved as rounded": {"ask": 'answer = "round(1 / n, 2)"', "question": "[[round(1 / n, 2)]]"},
    "names and random numbers in their own scope": {"code": "a = [n for n in (1, 2)]\ndef f(): n = random()"},
    "fraction in a question": {"question": "[[1 / n]] and [[round(sqrt(n), 2)]]"},
}


@pytest.mark.parametrize(("parts", "expected"), ERRORS.values(), ids=ERRORS)
def test_error(path, solver, parts, expected):
    assert_found(path, template(**parts), solver, *expected)


@pytest.mark.parametrize(("parts", "expected"), WARNINGS.values(), ids=WARNINGS)
def test_warning(path, solver, parts, expected):
    assert_found(path, template(**parts), solver, *expected, warning=True)


@pytest.mark.parametrize("parts", SOUND.values(), ids=SOUND)
def test_a_sound_template_has_no_problems(path, solver, parts):
    report = verify_file(write(path, template(**parts)), solver)
    assert (report.problems, report.variants) == ([], 2)


def test_a_shown_answer_is_put_through_the_grader(path, solver, monkeypatch):
    monkeypatch.setattr(NumberKey, "show", lambda key, value: "4.5")
    assert_found(path, template(), solver, "answer =", "shown answer 4.5 would be graded wrong", "n=2")


def test_one_wrong_variant_among_many_is_found(path, solver):
    text = template(top="vary.n = { from = 1, to = 200 }", ask='answer = "n + (n == 137)"\ncheck = "n"')
    assert_found(path, text, solver, "answer =", "(with n=137)")


def test_a_recurring_fault_is_told_three_times_and_counted(path, solver):
    text = template(top="vary.n = { from = 1, to = 20 }", ask='answer = "n + 1"\ncheck = "n"')
    problems = verify_file(write(path, text), solver).problems
    assert [problem.values for problem in problems] == ["n=1", "n=2", "n=3; and 17 more"]


def test_past_the_limit_the_corners_are_among_the_sample(path, solver, monkeypatch):
    monkeypatch.setattr(check_template, "MOST_VARIANTS", 10)
    top = "vary.n = { from = 1, to = 900 }\nvary.m = { from = 1, to = 900 }"
    text = template(top=top, ask='answer = "n + (n == 900 and m == 1)"\ncheck = "n"')
    report = verify_file(write(path, text), solver)
    assert (report.sampled, report.variants) == (True, 10)
    assert [problem.values for problem in report.problems if not problem.warning] == ["n=900, m=1"]


@pytest.mark.parametrize(("spelling", "unit"), [("percent", "%"), ("Probability", "probability"), ("Rolls", "Rolls")])
def test_a_unit_is_known_however_it_is_spelt(path, spelling, unit):
    assert load_template(write(path, template(ask=f'answer = "1 / n"\nunit = "{spelling}"'))).asks[0].key.unit == unit
