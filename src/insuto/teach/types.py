"""The payloads of lessons, questions, hints, replays and reviews."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from insuto.kernel.input.form import Kind
from insuto.kernel.types import Choices, Frame, GameEvent, Options, OptionValue, Seat


class Translations(TypedDict):
    en: str
    ja: str


LessonKind = Literal["first", "variant", "strategy", "refresher"]


class LessonListing(TypedDict):
    """`questions` has the ids of the questions that follow the lesson."""

    id: str
    kind: LessonKind
    minutes: int
    options: Options
    last_step: str
    questions: list[str]


class Passage(TypedDict):
    """A piece of the script for the real box. `when` has the values that it is said under."""

    id: str
    part: str
    rules: list[str]
    when: dict[str, list[OptionValue]]
    picture: str | None


class Guide(TypedDict):
    """A game's teaching texts and lessons. `views` has each pictured step, as `LESSON-STEP`."""

    text: Translations
    lessons: list[LessonListing]
    script: list[Passage]
    option_players: dict[str, list[int]]
    """The player counts that an option is for, where it is not for all."""
    extra_maps: dict[str, list[int]]
    """The player counts of each map that has a script and an aid, but cannot be played."""
    facts: Mapping[str, Any]
    views: dict[str, Mapping[str, Any]]


class LessonItem(TypedDict):
    """What a step and a question have in common."""

    id: str
    point: list[str]
    focus: str
    rules: list[str]
    players: int
    options: Options


class WinRate(TypedDict):
    """A share of games won, with its 95% interval."""

    percent: int
    low: int
    high: int


class Finding(TypedDict):
    """How players fared who did `more` or `less` of something than their table's average."""

    sample: str
    games: int
    more: WinRate
    less: WinRate


class Step(LessonItem):
    """A strategy step has the `habit` that it is about, and what studies found of it."""

    chapter: str
    asks: bool
    live: bool
    habit: str
    findings: list[Finding]


class LessonOutline(TypedDict):
    id: str
    steps: list[Step]


class LearnerPosition(Frame, Choices):
    """A position with the moves that are open to the learner, and every event so far."""

    log: list[GameEvent]


class LessonPosition(LearnerPosition):
    """`events` is the end of the log that has just happened."""

    events: list[GameEvent]


class StepPage(LessonPosition):
    """`asked` is the move that is wanted next, and `refused_by` the rule that will refuse it."""

    asked: str | None
    refused_by: str | None


class RuleRefusal(TypedDict):
    rule: str
    message: Translations


class Question(LessonItem):
    """`step` is the step of `lesson` that teaches the answer."""

    lesson: str
    step: str
    name: str
    choices: list[Any]
    answer: Any
    refusal: RuleRefusal | None
    before: LessonPosition
    after: LessonPosition


class LaterDifference(TypedDict):
    """Something that differs over the next few turns, worded by the message `later-KEY`.

    `weight` is from -3 for the costliest loss to 3 for the best gain, within one comparison.
    """

    key: str
    values: dict[str, Any]
    weight: int


class Comparison(TypedDict):
    """What a move gains and gives up beside the one that `against` names, the largest first.

    `later` is what the master's trials show, and the others can be counted from the position.
    """

    against: GameEvent
    later: list[LaterDifference]
    at_stage_end: bool
    """Whether the trials ran to the end of a stage, which the game's `at-stage-end` words."""
    gains: list[GameEvent]
    losses: list[GameEvent]


class Explained(TypedDict):
    """`reasons` has the move's name and then the facts. `rest` has the moves that finish it.

    `context` has the facts that hold whichever move is made, and `plan` the later moves that the
    reasons count on.
    """

    move: str
    rest: list[str]
    reasons: list[GameEvent]
    context: list[GameEvent]
    plan: list[str]
    comparison: NotRequired[Comparison]


class Hint(Explained):
    """`behind` is how many points worse the move is than the best.

    `equal` says that this gap is within the noise, or of the best move that another's is.
    """

    behind: float
    equal: bool


class Seating(TypedDict):
    """Which game was played, and by whom."""

    game: str
    options: Options
    seats: list[Seat]


class ReplayFrame(Frame):
    """A position with the events that led to it, and the move that was made in it."""

    at: int
    """How many of the record's moves came before it."""
    events: list[GameEvent]
    next: str | None


class Replay(Seating):
    """`unseen_at` is the line past which a partial record cannot be followed, if there is one."""

    frames: list[ReplayFrame]
    unseen_at: int | None
    record: str | None
    """The record as we write it, with no comments. A partial one has none."""


class ChartPoint(TypedDict):
    at: int
    chances: list[float]


class Decision(TypedDict):
    """A move that cost `loss` points beside the bot's choice."""

    at: int
    loss: float
    played: Explained
    better: Explained
    position: LearnerPosition


class RoundStart(TypedDict):
    round: int
    at: int


class GameResult(TypedDict):
    """How a game came out. All but `automa` and the rounds is by seat."""

    scores: list[int]
    places: list[int]
    sources: list[dict[str, int]]
    bankrupt_in: list[int | None]
    """The round in which each seat went bankrupt, if it did."""
    automa: int | None
    """In a solo game, the score that was to be beaten."""
    round_name: str
    rounds: list[RoundStart]


class ReviewPart(Seating):
    """`judged` counts the part's decisions by the seat's player, and `not_chosen` its others."""

    parts: int
    length: int
    chart: list[ChartPoint]
    decisions: list[Decision]
    judged: int
    not_chosen: int
    result: GameResult


class Answer(TypedDict):
    """A move is `right` if it is `behind` the best by no more than the noise."""

    behind: float
    right: bool


class Mistake(Decision):
    """A decision as a second, longer search judged it, with all that could have been played."""

    answers: dict[str, Answer]


class MistakeReply(TypedDict):
    mistake: Mistake | None


class PracticePosition(Seating):
    position: LearnerPosition


class ComparedAnswers(TypedDict):
    answer: Explained
    other: Explained


class SheetChoice(TypedDict):
    """It `shows` a number, or the message with this key."""

    id: str
    shows: int | str


class SheetField(TypedDict):
    """A field of a score sheet or a calculator, as `insuto.kernel.input.form.Field` describes."""

    id: str
    rule: str
    kind: Kind
    per_player: bool
    least: int
    most: int
    choices: list[SheetChoice]
    default: str
    needed: bool
    on_request: bool
    is_role: bool


class SheetLayout(TypedDict):
    """A form's fields for one player count and one mix of the options that change it."""

    players: int
    options: Options
    fields: list[SheetField]


class ScoreForms(TypedDict):
    sheet: list[SheetLayout]
    calculators: dict[str, list[SheetLayout]]


class SheetFault(TypedDict):
    """With no `seat`, it is about all the entries together. One that `blocks` leaves no result."""

    field: str
    seat: int | None
    reason: GameEvent
    blocks: bool


class SheetScore(TypedDict):
    sources: list[dict[str, int]]
    scores: list[int]
    places: list[int]


class SheetTerm(TypedDict):
    label: GameEvent
    amount: int


class SheetAnswer(TypedDict):
    headline: GameEvent
    terms: list[SheetTerm]
    total: SheetTerm


class SheetReply(TypedDict):
    """A sheet gives a `score` and a calculator an `answer`, unless a fault blocks it.

    `requested` has the seats for which each `on_request` field counts. The result is provisional
    while any entry is `missing`.
    """

    fields: list[SheetField]
    faults: list[SheetFault]
    requested: dict[str, list[int]]
    missing: dict[str, list[int]]
    notes: list[GameEvent]
    score: SheetScore | None
    answer: SheetAnswer | None
