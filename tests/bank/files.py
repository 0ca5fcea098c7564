"""Small question files, and ways to read what the checker and the commands say of them."""

from click.testing import CliRunner

from quizapp.bank.verify.runner import verify_file
from quizapp.cli.commands import quizapp
from quizapp.core.errors import QuizError

PROVED = 'answer = "2 * n"\ncheck = "n + n"'


def template(id="my-t", top="vary.n = [2, 3]", ask=PROVED, code="", question="Double [[n]].", solution="Add."):
    return (
        f'# Title of {id}\n\n```toml\nid = "{id}"\n{top}\n\n[[ask]]\nprompt = "How many?"\n{ask}\n```\n\n'
        f"```python\n{code}\n```\n\n## Question\n\n{question}\n\n## Hints\n\n1. Think.\n2. Again.\n\n"
        f"## Solution\n\n{solution}\n"
    )


def lesson(id="my-chapter", body="## The intuition\n\nWords."):
    return f'# Title of {id}\n\n```toml\nid = "{id}"\n```\n\n{body}\n'


LAB = """# Squares

Squares grow.

```toml
id = "my-lab"
input.n = { label = "Side", default = 3, from = 1, to = 9, step = 1 }
input.cut = { default = 0, from = 0, to = 9 }
rule = [{ holds = "cut <= n", message = "cut no more than the side" }]

[[verify]]
answer = "area"
check = "sum(n for _ in range(n - cut))"
simulate = "2 * area * random()"
```

```python
area = n * (n - cut)
```

## Results

The area is [[area]].

## Try

- Double the side.
"""

GAME = """# Call the coin

```toml
id = "my-game"
input.heads = { default = 0.75, from = 0, to = 1, step = 0.25 }

[game]
payoff = "1 if call == coin else 0"
result = "It is [[coin]]."

[[game.step]]
name = "call"
options = "['H', 'T']"

[[game.step]]
name = "coin"
chance = "'H' if chance(heads) else 'T'"

[[game.strategy]]
name = "Always heads"
moves = { call = "'H'" }
answer = "heads"
check = "1 - (1 - heads)"
```
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def line_of(text, marker):
    [number] = [number for number, line in enumerate(text.split("\n"), 1) if marker in line]
    return number


def assert_found(path, text, solver, marker, *words, warning=False):
    """The checker says all of `words` in one problem, on the line that holds `marker`."""
    problems = verify_file(write(path, text), solver).problems
    matching = [problem for problem in problems if all(word in str(problem) for word in words)]
    assert matching, "\n".join(map(str, problems))
    assert str(matching[0]).startswith(f"{path}:{line_of(text, marker)}: ")
    assert matching[0].warning == warning


def run(*arguments, typed=None):
    """A command's exit code, and all that it prints or that `main` would print of its error."""
    try:
        result = CliRunner().invoke(quizapp, list(map(str, arguments)), typed, catch_exceptions=False, color=True)
    except QuizError as error:
        return 1, str(error)
    return result.exit_code, result.output
