"""Broken files, hostile text and a store that cannot be written."""

from tests.tui.files import write_template
from tests.tui.learner import launched

MARKUP = "E[X] [bold]b [/] $x"
ESCAPES = "\x1b[31m\x1b]0;owned\x07\x9b2J"


def refuse_writes(learner, refuse=True):
    learner.study.history.log._db.execute(f"PRAGMA query_only = {refuse}")


async def test_a_file_that_cannot_be_read_is_named_and_the_rest_works(tmp_path, clock):
    bank = write_template(tmp_path / "bank" / "good.md").parent
    (bank / "[bold]bad.md").write_text("# Bad\n\n```toml\nid = \n```\n")
    async with launched(bank, clock) as learner:
        await learner.sees("A file was left out")
        assert "[bold]bad.md:" in learner.notices
        learner.app.clear_notifications()
        await learner.press("enter")
        await learner.sees("What is twice")


async def test_a_question_whose_code_fails_is_skipped_and_costs_no_try(tmp_path, clock):
    bank = write_template(tmp_path / "bank" / "good.md").parent
    write_template(bank / "bad.md", title="Failing", answer="n / 0")
    async with launched(bank, clock) as learner:
        await learner.press("enter")
        for _ in range(4):
            assert learner.live.question.template.id == "my-good"
            await learner.answer()
            await learner.press("enter")
        await learner.until(lambda: "bad.md:" in learner.notices)
        learner.app.clear_notifications()
        await learner.sees("4 of 4 first tries right")


async def test_markup_and_escape_codes_stay_text(tmp_path, clock):
    title = f"{MARKUP}{ESCAPES}"
    topic = tmp_path / "bank" / "topic"
    write_template(topic / "chapter" / "odd.md", title=title, question=f"E[X] [bold] {ESCAPES} [[n]]")
    (topic / "topic.md").write_text(f'# {title}\n\n```toml\nid = "my-topic"\n```\n\n{title}\n', "utf-8")
    (topic / "chapter" / "lesson.md").write_text(
        f'# {title}\n\n```toml\nid = "my-chapter"\n```\n\n## {title}\n\nHi.\n', "utf-8"
    )

    async def is_inert():
        await learner.sees(MARKUP)
        assert not set("\x1b\x07\x9b") & set("".join(learner.lines))

    async with launched(topic.parent, clock, size=(140, 40)) as learner:
        for keys in (
            (),
            ("enter",),
            ("enter",),
            ("ctrl+g", "ctrl+g"),
            ("escape", "g"),
            ("m",),
            ("escape", "escape", "m"),
        ):
            await learner.press(*keys)
            await is_inert()
        await learner.press("ctrl+p")
        await learner.type("[bold]")
        await learner.sees("question in")
        await is_inert()
        await learner.press("escape", "escape", "s")
        assert MARKUP not in learner.screen
        learner.app.tell(title)
        await is_inert()


async def test_an_answer_that_cannot_be_saved_gets_no_verdict(launch):
    async with launch() as learner:
        await learner.press("c")
        refuse_writes(learner)
        await learner.type("1\n")
        await learner.until(lambda: "read-only" in learner.notices)
        learner.app.clear_notifications()
        await learner.sees("Question 1 of 4 ●", f"Read as {'$' * (learner.live.ask.key.unit == '$')}1")
        assert "Wrong" not in learner.screen and learner.study.progress.attempts == 0
        refuse_writes(learner, False)
        await learner.press("enter")
        await learner.sees("You: 1" if len(learner.live.asks) == 1 else "Part 2 of")
        assert learner.study.progress.attempts == 1


async def test_a_sprint_that_cannot_be_saved_says_so(launch, clock):
    async with launch() as learner:
        await learner.press("c", "escape", "s", "right", "enter", "enter", "1", "enter")
        refuse_writes(learner)
        clock.advance(minutes=8)
        await learner.until(lambda: "read-only" in learner.notices)
        learner.app.clear_notifications()
        await learner.sees("This result could not be saved")


async def test_a_mock_that_cannot_deal_shows_no_answer_and_can_still_end(tmp_path, clock):
    path = write_template(tmp_path / "bank" / "only.md")
    async with launched(path.parent, clock) as learner:
        await learner.press("m", "right", "enter")
        path.unlink()
        await learner.answer()
        await learner.resize(100, 30)
        await learner.press("b", "w")
        learner.app.clear_notifications()
        await learner.sees("Your answer is saved")
        assert "Answer:" not in learner.screen
        await learner.press("escape")
        learner.app.clear_notifications()
        await learner.sees("1 of 12 right")
