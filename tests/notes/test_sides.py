"""What a note asks, what it hides, and when it can be graded."""

import json
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizapp.bank.notes.card import load_note
from quizapp.bank.notes.outline import is_note
from quizapp.bank.notes.writing import Draft, save_note
from quizapp.core.answers.stated import stated_key
from quizapp.pages.cards import back, front
from quizapp.pages.page import Page
from quizapp.text.lines import text_of

PAGE = Page(200)
ASKED = "What is a die's mean?"


def sides(path):
    card = load_note(path)
    return text_of(front(PAGE, card)), text_of(back(PAGE, card))


@pytest.mark.parametrize(
    "answer",
    [
        "## Answer\n3.5",
        "### Solution\n\n3.5\n",
        "# Answer:\n\n**3.5**",
        "## ✅ Final Answer\n$3.5$\n\nThe faces pair off.",
        "## Answer: 3.5",
        "Answer\n------\n3.5",
        "**Answer:** 3.5",
        "**Answer**: 3.5.",
        "answer: 3.5",
        "_Solution:_\n\n3.5",
        "- **Ans:** 3.5",
        "<h3>Answer</h3>\n\n3.5",
        "> [!answer]\n> 3.5",
        "> [!answer]-\n> 3.5",
        "<details><summary>Answer</summary>3.5</details>",
        "<details><summary>Show</summary>\n\nAnswer: 3.5\n\n</details>",
        "<details><summary>Hint</summary>Pair them.</details>\n\n>!3.5!<",
        "#### Answer\n\n3.5\n\n#### Solution\n\nPair 1 with 6.",
        "## Answer\n$$\n3.5\n$$",
        "?\n3.5\n\n#flashcards",
    ],
)
def test_an_answer_is_hidden_and_graded_however_it_is_marked(write, answer):
    path = write("die.md", f"{ASKED}\n\n{answer}\n")
    asked, whole = sides(path)
    assert ASKED in asked
    assert "3.5" not in asked
    assert "3.5" in whole
    assert load_note(path).key.answer == Fraction(7, 2)


@pytest.mark.parametrize(
    "pair",
    [
        "## Puzzle {n}\n\nAsk{n}?\n\n### Solution\n\nTell{n}\n\n### Why\n\nTell{n} again\n",
        "## Question\n\nAsk{n}?\n\n## Answer\n\nTell{n}\n",
        "### Ask{n}?\n\n**Answer:** Tell{n}\n",
        "Q: Ask{n}?\nA: Tell{n}\n",
        "**Q{n}.** Ask{n}\n\n**Solution.** Tell{n}\n\nTell{n} again\n",
        "{n}. Ask{n}?\n   Answer: Tell{n}\n",
        "Ask{n}?\n\nAnswer: Tell{n}\n\n---\n",
        "Ask{n}?\n<details><summary>Answer</summary>\n\n## Solution\nTell{n}\n</details>\n",
        "> [!example]- Example\n> Ask{n}?\n>\n> > [!answer]-\n> > Tell{n}\n",
        "Ask{n}::Tell{n} <!--SR:!2024-01-30,10,270-->",
    ],
)
def test_a_page_of_questions_shows_every_question_and_no_answer(write, pair):
    asked, whole = sides(write("page.md", "# Puzzles\n\n" + "\n".join(pair.format(n=n) for n in (1, 2, 3))))
    assert all(f"Ask{n}" in asked and f"Tell{n}" in whole for n in (1, 2, 3))
    assert "Tell" not in asked


@pytest.mark.parametrize(
    "text",
    [
        "```\n## Answer\nplain\n```",
        "## Solutions of linear systems\n\nplain",
        "# Solution to the ants puzzle\n\nplain",
        "Answer the following. plain",
        "Q: Which is likelier?\nA: plain\nB: fancy",
        "Let\nA: plain event",
        "`std::vector` and a::b are plain",
    ],
)
def test_what_only_looks_like_an_answer_is_not_hidden(write, text):
    assert "plain" in sides(write("note.md", text))[0]


@pytest.mark.parametrize(
    ("stated", "right", "wrong"),
    [
        ("1/6", "0.1667", "0.18"),
        ("0.17", "1/6", "0.18"),
        ("0.1", "1/10", "0.14"),
        ("16.7%", "1/6", "17.5"),
        ("17%", "0.17", "0.2"),
        (r"$\boxed{\frac{13}{51}}$", "13/51", "1/4"),
        (r"\(\frac12\)", "50%", "1"),
        ("$4.25", "17/4", "4.5"),
        ("6 rolls", "6", "7"),
        ("1,000", "1k", "1"),
        ("1 - (5/6)^4", "0.518", "0.482"),
        ("1/6 ≈ 0.17", "1/6", "0.175"),
        ("-2", "-2", "2"),
    ],
)
def test_a_stated_number_is_graded(stated, right, wrong):
    key = stated_key(stated)
    assert (key.grade(right).verdict, key.grade(wrong).verdict) == ("right", "wrong")


@pytest.mark.parametrize(
    "answer",
    [
        *("3-5", "40% - 50%", "2:1", "50/50", "2 or 3", "1, 2, 3", "3,5", "2024-01-05", "42!", "e", "Switch", "- 3"),
        *("1/3 of the time it is zero days.", "2 thirds", "n/2", "1/0", "1/2\n1/3", "21/6\n= 3.5 after all", "100+"),
    ],
)
def test_an_answer_that_is_not_surely_one_number_is_left_to_the_learner(write, answer):
    assert load_note(write("note.md", f"How many?\n\n## Answer\n\n{answer}\n")).key is None


def test_the_first_step_of_a_solution_is_no_key(write):
    assert load_note(write("note.md", "How many?\n\n## Solution\n\n36\n\nOf those, 6 are doubles.\n")).key is None


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("$K e^(-rT) + 1$", "Ke⁻ʳᵀ + 1"),
        ("From a \x1b[1;32mterminal\x1b[0m.", "From a terminal."),
        ("It costs \\$2{,}000.", "It costs $2,000."),
        ('{% hint style="info" %}\nMind this.\n{% endhint %}', "Mind this."),
        ('{% embed url="https://example.com/a" %}', "[embedded: https://example.com/a]"),
        ("up:: [[Maths]]\ntags:: #dice\nThe text.", "The text."),
        (
            "[one](https://example.com/a-long-address-that-passes-the-usual-margin)\n[two](https://example.com/b)",
            "one\ntwo",
        ),
        ("\\sqrt{x} = \\alpha_1", "√x = α₁"),
        ("See [[Other page]] and [[1/0]].", "See Other page and 1/0."),
    ],
)
def test_text_as_people_save_it(write, text, shown):
    assert sides(write("note.md", text))[0].removeprefix("note\n").strip() == shown


@pytest.mark.parametrize("fence", ["```tml", "``toml", "```", "", "'''toml", "```yaml"])
def test_a_template_whose_block_is_broken_is_no_note(fence):
    assert not is_note(f'# Die\n\n{fence}\nid = "die"\n[[ask]]\nprompt = "Mean?"\n```\n\n## Question\n\nRoll.\n')


def test_code_in_a_note_does_not_make_it_a_template():
    assert is_note('# Rust\n\n## Setup\n\n```toml\n[package]\nname = "a"\n```\n\n```python\nid = "a"\nanswer = 2\n```')


PIECES = [
    *(
        "\n",
        "\n\n",
        "## ",
        "Answer",
        "Solution",
        ":",
        "**",
        "Q: ",
        "A: ",
        "> ",
        "[!answer]-",
        "<details>",
        "</details>",
    ),
    *(
        "```",
        "$",
        "$$",
        "3.5",
        "?",
        "::",
        "#flashcards ",
        "---",
        "1. ",
        "word ",
        "\\frac{",
        "}",
        "[[",
        "]]",
        "<!--",
        "é",
    ),
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_can_be_shown_and_a_saved_answer_is_hidden(text):
    asked, _ = sides(save_note(Draft("Why?", f"Secret {text}")))
    assert "Why?" in asked
    assert "Secret" not in asked


def test_show_and_grade_take_a_note(command, write):
    path = write("die.md", f"---\ntags:\n  - optiver\n---\n# Die\n\n{ASKED}\n\n## Answer\n\n3.5\n")
    shown = json.loads(command("show", path, "--json").out)
    assert (shown["title"], shown["tags"], shown["answer"], shown["solution"]) == ("Die", ["optiver"], "7/2", "3.5")
    assert "3.5" not in command("show", path, "--no-answer", "--json").out
    assert command("grade", path, "7/2").out == "right\n"
    assert "is a note" in command("simulate", path).err
