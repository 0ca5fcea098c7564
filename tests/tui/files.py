"""Small files for a learner's own bank."""

TEMPLATE = """# {title}

```toml
id = "{id}"
vary.n = [2, 3, 4]

[[ask]]
prompt = "What is twice [[n]]?"
answer = "{answer}"
check = "n + n"
simulate = "{simulate}"
```

## Question

{question}

## Solution

Add it to itself.
"""


def write_template(path, title="Doubling", answer="2 * n", simulate="2 * n", question="Think of [[n]]."):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = TEMPLATE.format(id=f"my-{path.stem}", title=title, answer=answer, simulate=simulate, question=question)
    path.write_text(text, encoding="utf-8")
    return path
