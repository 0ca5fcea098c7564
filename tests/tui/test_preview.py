"""The live preview of a file."""

from quizapp.tui import destinations as to
from tests.tui.files import write_template
from tests.tui.learner import CODE


async def test_preview_follows_each_save_and_shows_an_error_in_place(launch, tmp_path):
    path = write_template(tmp_path / "draft.md")
    async with launch(to.Preview(path)) as learner:
        await learner.sees("Proved on 3 variants", "Think of", "Answer:", "The working")
        code = CODE.search(learner.screen)[0]
        await learner.press("n")
        await learner.until(lambda: code not in learner.screen)
        write_template(path, answer="2 * m")
        await learner.until(lambda: learner.app.screen.report and learner.app.screen.report.problems)
        await learner.sees("✗ 1 error", "draft.md:9:", "Think of")
        write_template(path, question="Picture [[n]].")
        await learner.sees("Proved", "Picture")
        path.unlink()
        await learner.sees("✗ 1 error", "Picture")
