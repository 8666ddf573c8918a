"""The list of games, variants, twists and opponents. It is built into the client."""

from typing import TypedDict

from stonetable.core.game import Game
from stonetable.core.interfaces.lessons import Topic
from stonetable.games import GAMES


class Choice(TypedDict):
    name: str
    title: str
    blurb: str


class TwistListing(Choice):
    variant: str
    rules: dict[str, object]


class LessonListing(TypedDict):
    title: str
    topic: Topic


class Listing(TypedDict):
    name: str
    title: str
    tagline: str
    variants: list[Choice]
    twists: list[TwistListing]
    opponents: list[Choice]
    seats: list[str]
    kinder_seat: int | None
    fair_variant: str
    goal: str
    lessons: list[LessonListing]
    guided_lessons: int
    """How many of the lessons begin the guided path. It is 0 if the game has no path."""


def catalogue() -> list[Listing]:
    return [_listing(game) for game in GAMES.values()]


def _listing(game: Game) -> Listing:
    return {
        "name": game.name,
        "title": game.title,
        "tagline": game.presenter.tagline,
        "variants": [
            {"name": name, "title": name.title(), "blurb": variant.blurb}
            for name, variant in game.variants.items()
        ],
        "twists": [
            {"name": name, "title": title, "blurb": blurb, "variant": variant, "rules": rules}
            for name, title, blurb, variant, rules in game.twists.values()
        ],
        "opponents": [
            {"name": name, "title": opponent.title, "blurb": opponent.blurb}
            for name, opponent in game.opponents.items()
        ],
        "seats": list(game.presenter.seats),
        "kinder_seat": game.default_seat,
        "fair_variant": game.fair_variant,
        "goal": game.goal,
        "lessons": [{"title": lesson.title, "topic": lesson.topic} for lesson in game.lessons],
        "guided_lessons": game.guide.lessons if game.guide else 0,
    }
