"""The course as shipped, without anything that a user has dropped into it."""

from quizapp import places
from quizapp.bank.catalog import Catalog


def shipped(things):
    return [thing for thing in things if not thing.id.startswith("my-")]


CATALOG = Catalog([places.built_in_bank()])
CHAPTERS = [
    chapter for chapter in shipped(CATALOG.course_order()) if chapter.topic != "my-bank" and shipped(chapter.templates)
]
TOPICS = [topic for topic in shipped(CATALOG.topics.values()) if set(topic.chapters) & set(CHAPTERS)]
TEMPLATES = [entry for chapter in CHAPTERS for entry in shipped(chapter.templates)]
LABS = [entry for chapter in CHAPTERS for entry in shipped(chapter.labs)]


def by_id(thing):
    return thing.id
