"""Getting about: home, the palette, help, themes and the mouse."""


async def test_every_topic_can_be_reached_at_80_by_24_and_a_big_window_adds_more(launch_course):
    async with launch_course() as learner:
        await learner.press("left")
        for topic in learner.study.catalog.topics.values():
            await learner.sees(f"{topic.title} ○", topic.chapters[-1].title, "For Learned", "q Quit")
            await learner.press("down")
        assert "How it works" not in learner.screen
        await learner.resize(140, 40)
        await learner.sees("How it works", "Reviews coming due", "◆")


async def test_the_arrows_reach_a_chapter_and_a_lab(launch):
    async with launch() as learner:
        await learner.press("down", "right", "down", "c")
        await learner.sees("Redraw or switch Question 1 of 4")
        await learner.press("escape", "down", "enter")
        await learner.sees("Lab › What each reroll is worth")


async def test_the_palette_finds_a_question_a_lab_and_a_mode(launch):
    async with launch() as learner:
        await learner.find("reroll-once", "A die with one reroll")
        await learner.sees("Rerolls › A die with one reroll", "reroll-once@")
        await learner.find("redraw-lab", "Lab in Redraw or switch")
        await learner.sees("The switch is worth $13.25")
        await learner.find("sprint", "Arithmetic sprint")
        await learner.sees("Your record")


async def test_a_search_with_no_match_suggests_something_and_takes_any_key_and_two_escapes_leave_home_open(launch):
    async with launch() as learner:
        await learner.press("slash")
        await learner.type("zzzz")
        await learner.press("pageup", "pagedown", "down")
        await learner.sees("no match; these are the nearest titles", "question in")
        await learner.burst(["escape", "escape"])
        await learner.sees("Home", "Topics")


async def test_help_keeps_what_was_typed(launch):
    async with launch() as learner:
        await learner.press("c", "7", "7", "question_mark")
        await learner.sees("Ctrl+T hint")
        await learner.press("end")
        await learner.sees("Your progress is in")
        await learner.press("escape")
        await learner.sees("Read as")


async def test_the_theme_is_remembered(launch):
    async with launch() as learner:
        assert learner.app.screen.styles.background.brightness < 0.2
        await learner.press("f2")
    async with launch() as learner:
        assert learner.app.screen.styles.background.brightness > 0.8


async def test_rows_and_keys_can_be_clicked(launch):
    async with launch() as learner:
        for target, result in (
            ("Redraw or switch", "Section 1 of"),
            ("Take the check", "Question 1 of 4"),
            ("Hint", "A hint costs this first try"),
            ("Back", "Topics"),
            ("? Help", "Anywhere"),
            ("Back", "Topics"),
            ("Sprint", "Settings"),
            ("Multiply", "◂ 2-12,2-100"),
            ("Back", "Topics"),
            ("Search", "Everything is already saved"),
        ):
            await learner.click(target)
            await learner.sees(result)
