"""Response keys, and one route, that only programs written against an earlier release still use.

Each function here calls today's handler and adds the released keys, from the same facts. The
client's types come from the handler inside, so the client cannot come to depend on them.
"""

# The responses' types are made at run time, by `_extended`.
# mypy: disable-error-code="valid-type, no-any-return"

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypedDict, TypeVar, cast

from stonetable.api.dailies.result import DailyResult, SharedTexts, shared_texts
from stonetable.api.dailies.saved_days import DayMark, Status, day_mark, read_saves
from stonetable.api.handlers import daily as daily_handlers
from stonetable.api.handlers import days as days_handlers
from stonetable.api.handlers import home as home_handlers
from stonetable.api.handlers import replays
from stonetable.api.handlers.backup import Saves
from stonetable.api.sessions.session import Session
from stonetable.core.errors import UnreadableSaveError
from stonetable.core.parsing.schema import fields_of
from stonetable.core.perspective import in_words
from stonetable.daily.best_lines import best_margin
from stonetable.daily.calendar import why_hard
from stonetable.daily.entries import KEY_PREFIX, Entry, merged, replayed
from stonetable.daily.streaks import Streaks, could_count
from stonetable.daily.tries import MEDALS, PAR_LEVEL, Medal, highest
from stonetable.daily.wording import next_goal, outcome_words, which_try
from stonetable.games import GAMES

Handler = TypeVar("Handler", bound=Callable[[Any], object])


def _wraps(handler: Callable[[Any], object]) -> Callable[[Handler], Handler]:
    """Unlike `functools.wraps`, it leaves the annotations, which describe the route."""

    def mark(wrapper: Handler) -> Handler:
        vars(wrapper)["__wrapped__"] = handler
        return wrapper

    return mark


def _extended(shape: type, **keys: object) -> Any:
    """`shape` with other types for some keys, which a subclass of a TypedDict may not have."""
    return cast(Any, TypedDict)(f"Released{shape.__name__}", {**fields_of(shape), **keys})


def _par_words(entry: Entry) -> str:
    gap = entry.first.against_par(entry.par)
    if gap == 0:
        return "Exactly par"
    return f"{in_words(abs(gap)).title()} {'better than' if gap > 0 else 'short of'} par"


def _made_par(entry: Entry) -> bool:
    return entry.first.level(entry.par) >= PAR_LEVEL


# A daily's result.


class MedalStep(TypedDict):
    medal: Medal
    label: str
    earned: bool
    first_try: bool
    helped: bool
    fresh: bool
    """Whether the game in the response earned it."""
    note: str


class ReleasedResult(DailyResult):
    """`headline` and `made_par` describe the first finish."""

    headline: str
    par: str
    made_par: bool
    share: SharedTexts
    """The day's best try."""
    medals: list[MedalStep]
    record: str
    chase: str | None
    actions: list[Literal["share", "review", "other", "replay"]]


_Daily = _extended(daily_handlers.DailyResponse, result=ReleasedResult | None)
_Try = _extended(replays.TryResponse, result=ReleasedResult | None)


@_wraps(daily_handlers.daily)
def daily(request: daily_handlers.DailyRequest) -> _Daily:
    return _with_result(request, daily_handlers.daily(request))


@_wraps(replays.judge_try)
def daily_try(request: replays.TryRequest) -> _Try:
    return _with_result(request, replays.judge_try(request))


def _with_result(
    request: daily_handlers.DailyRequest | replays.TryRequest,
    response: daily_handlers.DailyResponse | replays.TryResponse,
) -> Mapping[str, object]:
    result = response["result"]
    if result is None:
        return response
    day, entry = daily_handlers.open_day(
        request["game"], request["day"], Entry.read(response["saved"])
    )
    best = entry.best if entry.best.line else highest(each for each in entry.tries if each.line)
    record = (
        f"First game: {outcome_words(entry.first).lower()}. Best: {outcome_words(best).lower()} "
        f"({which_try(best.number, helped=best.helped)})."
    )
    released: ReleasedResult = {
        **result,
        "headline": _par_words(entry),
        "par": f"Par is a win by {day.par}.",
        "made_par": _made_par(entry),
        "share": shared_texts(day, best, replayed(day, best.line), request["site"]),
        "medals": [_medal_step(medal, entry, result) for medal in MEDALS],
        "record": record if entry.finished > 1 else "",
        "chase": result["next_goal"],
        "actions": ["share", "other"] if best.medal(day.par) else ["review"],
    }
    if result["next_goal"]:
        released["actions"].append("replay")
    return {**response, "result": released}


def _medal_step(medal: Medal, entry: Entry, result: DailyResult) -> MedalStep:
    earners = [each for each in entry.tries if each.level(entry.par) > MEDALS.index(medal)]
    first = min(earners, key=lambda each: (each.helped, each.number), default=None)
    unearned = "it can be done" if result["gold_proved"] else "no way known"
    if first:
        note = which_try(first.number, helped=first.helped)
    else:
        note = unearned if medal == "gold" else "not yet"
    return {
        "medal": medal,
        "label": {"bronze": "Win", "silver": f"Par: by {entry.par}", "gold": "Beat par"}[medal],
        "earned": first is not None,
        "first_try": first is not None and first.number == 1,
        "helped": first is not None and first.helped,
        "fresh": first is not None and first.line == result["line"],
        "note": note,
    }


# The statistics.

_WINDOW = 7
"""Each point of the trend is the mean of this many games, or of half of them if that is fewer."""
_MAX_POINTS = 60
_BANDS = {
    "5 or more short": -5,
    "3 or 4 short": -3,
    "1 or 2 short": -1,
    "Exactly par": 0,
    "1 or 2 better": 2,
    "3 or more better": 99,
}
"""The label of each bar in the chart, and the highest result against par that the bar counts."""


class Bar(TypedDict):
    label: str
    count: int
    made_par: bool


class Trend(TypedDict):
    """Moving averages of the margin, in the order that the days were first finished."""

    first: list[float]
    best: list[float]
    summary: str
    """Compares the two ends of `first`."""


_Day = _extended(days_handlers.Day, figure=str, made_par=bool)
_Month = _extended(days_handlers.Month, days=list[_Day])
_Days = _extended(
    days_handlers.Days,
    months=list[_Month],
    made_par=int,
    chart=list[Bar],
    trend=Trend,
)


@_wraps(days_handlers.days)
def days(request: days_handlers.DaysRequest) -> _Days:
    response: Any = days_handlers.days(request)
    entries = read_saves(request["saves"])[0][request["game"]].values()
    finished = sorted((each for each in entries if each.result), key=lambda each: each.result or ())
    gaps = {entry.day: entry.first.against_par(entry.par) for entry in finished}
    for day in (day for month in response["months"] for day in month["days"]):
        gap = gaps.get(day["day"])
        day["figure"] = "" if gap is None else f"{gap:+}" if gap else "±0"
        day["made_par"] = gap is not None and gap >= 0
    limits = list(_BANDS.values())
    bands = [bisect_left(limits, gap, hi=len(limits) - 1) for gap in gaps.values()]
    chart = [
        {"label": label, "count": bands.count(band), "made_par": limit >= 0}
        for band, (label, limit) in enumerate(_BANDS.items())
    ]
    made_par = sum(map(_made_par, finished))
    return {**response, "made_par": made_par, "chart": chart, "trend": _trend(finished)}


def _trend(finished: Sequence[Entry]) -> Trend:
    window = max(1, min(_WINDOW, len(finished) // 2))
    first = _moving_means([entry.first.margin for entry in finished], window)
    best = _moving_means([highest(entry.tries).margin for entry in finished], window)
    summary = "Finish four dailies to see how your play is changing."
    if window > 1:
        then, now = first[0], first[-1]
        change = "level with" if now == then else "up from" if now > then else "down from"
        summary = (
            f"Over your last {window} dailies, your first try's mean margin is {now:+g}, "
            f"{change} {then:+g} when you began."
        )
    return {"first": first, "best": best, "summary": summary}


def _moving_means(margins: Sequence[int], window: int) -> list[float]:
    """At most `_MAX_POINTS` of them, which include the first and the last."""
    last = len(margins) - window
    points = min(last + 1, _MAX_POINTS)
    starts = [point * last // max(1, points - 1) for point in range(points)]
    return [round(sum(margins[start : start + window]) / window, 1) for start in starts]


# Home.


class DailyAction(TypedDict):
    kind: Literal["play", "continue", "replay", "result"]
    day: int
    title: str
    detail: str


_Card = _extended(
    home_handlers.Card,
    status=Status,
    caption=str,
    streak=int,
    yesterday=bool,
    week=list[DayMark | None],
    hard=str,
    action=DailyAction,
)
_HomeView = _extended(home_handlers.HomeView, cards=list[_Card])
_HomeViews = _extended(home_handlers.HomeViews, views=dict[str, _HomeView])


@_wraps(home_handlers.home)
def home(request: home_handlers.HomeRequest) -> _HomeViews:
    dailies, unreadable = read_saves(request["saves"])
    response: Any = home_handlers.home_from(request, dailies, unreadable)
    streaks = {game: Streaks.of([played]) for game, played in dailies.items()}
    for card in (card for view in response["views"].values() for card in view["cards"]):
        game, day, played = GAMES[card["game"]], card["day"], dailies[card["game"]]
        entry, week = played.get(day), range(day - 6, day + 1)
        caption = "In progress" if entry else "Not begun"
        card |= {
            "status": card["daily"]["status"],
            "caption": f"Done: {_par_words(entry).lower()}" if entry and entry.result else caption,
            "streak": streaks[game.name].current(day),
            "yesterday": could_count(played.get(day - 1)),
            "week": [day_mark(each, played[each]) if each in played else None for each in week],
            "hard": why_hard(game, day),
            "action": _daily_action(card, entry),
        }
    return response


def _daily_action(card: home_handlers.Card, entry: Entry | None) -> DailyAction:
    day = card["day"]
    offers = {each["day"]: each for each in card["puzzles_left"] if each["kind"] == "daily"}
    if offer := offers.get(day if entry and not entry.result else min(offers, default=day)):
        return {**offer, "kind": "play" if offer["day"] == day and not entry else "continue"}
    assert entry is not None
    known = best_margin(GAMES[card["game"]], day, entry.par)
    goal = next_goal(highest(entry.tries).level(entry.par), entry.par, known)
    kind: Literal["replay", "result"] = "replay" if goal else "result"
    title = goal or "See your medal"
    return {"kind": kind, "day": day, "title": title, "detail": card["daily"]["label"]}


# The first release's merge of a backup.


class MergeConflict(TypedDict):
    ours: str
    theirs: str


class MergeRequest(TypedDict):
    clashes: dict[str, MergeConflict]
    """The keys whose values differ between the browser (ours) and the backup (theirs)."""


def merge(request: MergeRequest) -> Saves:
    """Resolve each conflict, and return only the values that the browser should overwrite."""
    conflicts = request["clashes"]
    resolved = {key: _resolve(key, each["ours"], each["theirs"]) for key, each in conflicts.items()}
    return {
        "saves": {key: text for key, text in resolved.items() if text != conflicts[key]["ours"]}
    }


def _resolve(key: str, ours: str, theirs: str) -> str:
    try:
        if key.startswith(KEY_PREFIX):
            entry = merged(Entry.read(ours), Entry.read(theirs))
            return ours if entry == Entry.read(ours) else entry.text()
        # A game in progress is never replaced, but it may replace one that is over.
        ours_over, theirs_over = (Session.read(text).position.over for text in (ours, theirs))
    except UnreadableSaveError:
        return ours
    return theirs if ours_over and not theirs_over else ours
