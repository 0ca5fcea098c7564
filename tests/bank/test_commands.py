"""list, search, show, grade, simulate, check and new."""

import json
import re
import subprocess
import sys

import pytest

from quizapp import places
from quizapp.bank.verify import template as check_template
from tests import child
from tests.bank.files import GAME, LAB, PROVED, lesson, run, template, write

pytestmark = pytest.mark.usefixtures("built_in")

MEAN = template(
    top='vary.n = [4, 6, 7]\nrequire = "n % 2 == 0"',
    ask='answer = "(n + 1) / 2"\nunit = "$"\nsimulate = "randint(1, n)"\n'
    'traps = [{ answer = "n / 2", message = "There is no face 0." }]\n'
    '[[ask]]\nprompt = "Odd?"\nchoices = { yes = "Yes", no = "No" }\nanswer = "\'no\'"',
)


@pytest.fixture
def own():
    for name, text in {"t.md": MEAN, "a.lab.md": LAB, "b.lab.md": GAME}.items():
        write(places.user_bank() / name, text)


def as_json(command, *arguments):
    code, output = run(command, "--json", *arguments)
    assert code == 0, output
    return json.loads(output)


def test_list(own):
    dice, mine = as_json("list")["topics"]
    assert (dice["id"], dice["title"], dice["chapters"][0]["lesson"]) == ("dice", "Title of dice", True)
    assert dice["chapters"][0]["templates"][0]["checked"] is True
    [chapter] = mine["chapters"]
    assert (chapter["lesson"], [lab["id"] for lab in chapter["labs"]]) == (False, ["my-lab", "my-game"])
    path = str(places.user_bank() / "t.md")
    assert chapter["templates"] == [
        {"id": "my-t", "title": "Title of my-t", "level": 2, "path": path, "variants": 2, "checked": False}
    ]
    assert re.search(r"my-t +level 2 +Title of my-t", run("list")[1])


def test_search(own):
    assert run("search", "squares")[1].split() == ["my-lab", "lab", "Squares"]
    assert run("search", "sqaures")[1].split() == ["my-lab", "lab", "Squares"]
    code, said = run("search", "zebra")
    assert (code, said.splitlines()[0], len(said.splitlines())) == (
        1,
        "Nothing matches `zebra`. The nearest titles are:",
        4,
    )


def test_show_takes_values_outside_vary(own):
    shown = as_json("show", "my-t", "--set", "n=100")
    assert (shown["values"], shown["question"], shown["solution"]) == ({"n": "100"}, "Double 100.", "Add.")
    assert shown["hints"] == ["Think.", "Again."]
    assert [(ask["prompt"], ask["answer"]) for ask in shown["asks"]] == [("How many?", "101/2"), ("Odd?", "no")]
    assert "$50.50" in shown["asks"][0]["shown"]


def test_a_code_reproduces_its_question(own):
    shown = as_json("show", "my-t")
    number = shown["code"].removeprefix("my-t@")
    assert shown == as_json("show", f"[{shown['code']}]") == as_json("show", places.user_bank() / f"t.md@{number}")


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_no_answer_gives_nothing_away(own, options):
    output = run("show", "my-t", "--set", "n=100", "--no-answer", *options)[1]
    assert "Double 100." in output
    assert not re.search(r"50|101|Think|Add\.|face 0|Title", output)


def test_show_a_lab(own):
    shown = as_json("show", "my-lab", "--set", "n=5")
    assert shown["values"] == {"n": "5", "cut": "0"}
    assert "The area is 25." in shown["text"]


def test_money_and_brackets_stay_as_typed_and_only_the_working_rounds(path):
    text = "Pay $3 to win $[[n]] with chance $p$: E[X], [bold], [['*a*']], [[2.675:$]]"
    shown = as_json("show", write(path, template(question=text, solution=text)), "--set", "n=10")
    assert shown["question"] == "Pay $3 to win $10 with chance p: E[X], [bold], *a*, $2.675"
    assert shown["solution"].endswith("$2.68")


@pytest.mark.parametrize(
    ("typed", "verdict", "words"),
    [
        (["--", "7/2"], "right", ""),
        (["--", "3", "1/2"], "right", ""),
        (["--", "3"], "wrong", "There is no face 0."),
        (["--", "-3.5"], "wrong", ""),
        (["--", "3.5.1"], "unread", ""),
        (["--ask", "2", "--", "No"], "right", ""),
    ],
)
def test_grade_records_nothing(own, typed, verdict, words):
    graded = as_json("grade", "my-t", "--set", "n=6", *typed)
    assert graded["verdict"] == verdict
    assert words in graded["message"]
    assert not places.progress_folder().exists()


def test_simulate_repeats_with_a_seed(own):
    arguments = ("my-t", "--set", "n=6", "--seed", 1, "--trials", 500)
    result = as_json("simulate", *arguments)
    assert result == as_json("simulate", *arguments)
    assert (result["answer"], sum(bar["count"] for bar in result["histogram"])) == ("7/2", 500)
    assert abs(result["mean"] - 3.5) < 5 * result["standard_error"] < 0.5
    assert "(seed 1)" in run("simulate", *arguments)[1]


def test_simulate_a_game(own):
    [strategy] = as_json("simulate", "my-game", "--set", "heads=1", "--trials", 50)["strategies"]
    assert (strategy["name"], strategy["answer"], strategy["mean"]) == ("Always heads", "1", 1)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("show doubel", "Did you mean: double"),
        ("grade doubel@1 3", "Did you mean: double"),
        ("simulate zebra", "`quizapp list` shows them all"),
        ("show ~no-such-user/a.md", "there is no such file"),
        ("show my-t --set m=1", "no value `m`"),
        ("show my-t --set n", "NAME=VALUE"),
        ("show my-t --set n=six!", "values such as 4"),
        ("show my-t --set n=7", "do not meet `require`"),
        ("show my-lab --set n=99", "from 1 to 9"),
        ("show my-lab --set cut=9", "cut no more than the side"),
        ("grade my-t 3", "The answer depends on n"),
        ("grade my-t@1 --ask 3 1", "has 2 asks"),
        ("grade my-lab 3", "not a question"),
        ("simulate double", "has no `simulate`"),
        ("simulate my-t --ask 2", "Try --ask 1"),
        ("simulate my-lab", "no strategies"),
        ("simulate a/lesson.md", "only a question or a game"),
        ("check nowhere.md", "nowhere.md:1: there is no such file"),
        ("new ~no-such-user", "starts with a letter"),
        ("new lesson", "not read as a template"),
    ],
)
def test_a_slip_gets_a_message(own, command, words):
    code, output = run(*command.split())
    assert code == 1
    assert words in output


def test_check_counts_and_passes_what_is_unchecked(own):
    code, output = run("check")
    assert (code, output.count("note: unchecked")) == (0, 2)
    assert output.endswith("2 templates, 4 variants, 2 unchecked asks, 2 labs, 1 lesson: 0 errors, 0 warnings\n")


@pytest.mark.parametrize(
    ("ask", "code", "ending"),
    [("answer = 1", 0, "0 errors, 1 warning"), (PROVED.replace("+", "*"), 1, "1 error, 0 warnings")],
)
def test_check_fails_on_errors_alone(path, ask, code, ending):
    result = run("check", write(path, template(ask=ask)))
    assert (result[0], result[1].splitlines()[-1].partition(": ")[2]) == (code, ending)


def test_check_says_when_it_samples(path, monkeypatch):
    monkeypatch.setattr(check_template, "MOST_VARIANTS", 1)
    assert "the corners and a seeded sample" in run("check", write(path, template()))[1]


def test_check_finds_one_id_twice_outside_the_banks(tmp_path):
    first, second = (write(tmp_path / "shared" / name, template()) for name in ("a.md", "b.md"))
    code, output = run("check", first.parent)
    assert code == 1
    assert f"{second}:4: skipped: duplicate id `my-t`, already used by {first}" in output


def test_new_writes_a_proved_template_with_a_fresh_id_and_never_overwrites(tmp_path):
    own, elsewhere = places.user_bank() / "first-ace.md", tmp_path / "a b/first-ace.md"
    assert f"Wrote {own}" in run("new", "first-ace")[1]
    assert f"Wrote {elsewhere}" in run("new", elsewhere)[1]
    assert run("check", own, elsewhere)[1] == "2 templates, 24 variants, 0 unchecked asks: 0 errors, 0 warnings\n"
    assert "my-first-ace-" in run("list")[1]
    own.write_text("mine")
    assert run("new", "first-ace") == (1, f"{own} already exists, and was left as it is.")
    assert own.read_text() == "mine"


ESCAPES = "\x1b[2J\x1b]0;x\x07\x9b1m\u202e"
IN_TOML = json.dumps(ESCAPES)[1:-1]


@child.posix_only
def test_escape_codes_are_inert_in_all_output():
    folder = places.user_bank() / f"a{ESCAPES}"
    ask = (
        f'answer = "2 * n"\nunit = "{IN_TOML}"\nsimulate = "2 * n"\ntraps = [{{ answer = 1, message = "{IN_TOML}" }}]\n'
        f'[[ask]]\nprompt = "{IN_TOML}"\nchoices = {{ a = "A{IN_TOML}", b = "B" }}\nanswer = "\'a\'"'
    )
    words = (
        f"{ESCAPES} [[s]] [[chr(27)]] $\\text{{[[s]]}}$ `[[s]]` &#27;\n\n[[table([s], [[s]])]]\n\n[[bars({{s: 1}}, s)]]"
    )
    text = template(top=f'vary.n = [2]\nvary.s = ["{IN_TOML}"]', ask=ask, question=words, solution=words)
    write(folder / "t.md", text.replace("# Title", f"# Title{ESCAPES}"))
    write(folder / "lesson.md", lesson(body=f"## {ESCAPES}\n\n{ESCAPES}"))
    write(folder / "a.lab.md", LAB.replace("Side", IN_TOML).replace("Squares", ESCAPES + "Squares"))
    write(folder / "b.lab.md", GAME.replace("Always", IN_TOML).replace("[game]", f'[game]\nunit = "{IN_TOML}"'))
    write(folder / f"{ESCAPES}.md", template("my-bad", code="raise ValueError(chr(27) + '[2J')"))
    commands = ["list", "search title", "show my-t", "show my-lab", "show my-game", "grade my-t 1", "check"]
    commands += ["simulate my-t --trials 9", "simulate my-game --trials 9", "learn my-chapter --plain", "show my-bad"]
    for command in ["practice my-t --plain", *commands]:
        code, output = run(*command.split(), typed="hint\n1\n1\n")
        assert code == (command in ("check", "show my-bad")), output
        assert not re.search("[\x07\x1b\x9b\u202e]", output), command


def test_an_error_reaches_the_terminal_inert_and_without_a_traceback(path):
    write(path, template(top=f'vary.n = ["{IN_TOML}"]'))
    command = [sys.executable, "-m", "quizapp", "grade", path, "--set", f"{ESCAPES}=1", "1"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "There is no value" in done.stderr
    assert "\x1b" not in done.stderr
