"""The lesson being given, and the one being written."""

import secrets
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from playground.methods import TASKS
from playground.scene.edits import first_scene
from playground.scene.exercise import Exercise, Goal, Prediction
from playground.scene.hand_in import Answer, HandIn, for_marking
from playground.scene.history import History
from playground.scene.lesson import Lesson, Step
from playground.scene.losses import changed_tasks
from playground.scene.rules import breach, free_controls, is_untried
from playground.scene.scene import Scene, Workspace
from playground.text import tr
from playground.ui.background.job_queue import JobQueue
from playground.ui.classroom.progress import Progress
from playground.ui.classroom.referee import Referee
from playground.ui.controls.sidebar import control_rows
from playground.ui.state.store import Store

TOOLS = "tools"

# By the identity of a step's scene, which is kept with it, so that steps can be reordered.
_Histories = dict[int, tuple[Scene, History]]


def model_controls(workspace: Workspace) -> tuple[str, ...]:
    """The tools and the model's settings, for where no author has named the controls."""
    paths = (path for path, _, _ in control_rows(workspace)["Model"] if path != ("scaling",))
    return TOOLS, *map(".".join, paths)


def _edited(step: Step, histories: _Histories) -> Step:
    visited = histories.get(id(step.scene))
    return replace(step, scene=visited[1].scene) if visited else step


def _has_words(exercise: Exercise) -> bool:
    return bool(
        exercise.reason or (exercise.hint if isinstance(exercise, Goal) else exercise.question)
    )


def _breach(goal: Goal, start: Scene, scene: Scene) -> str | None:
    return breach(start.workspace, scene.of(start.task), goal.may_change)


def _unspoilt(prediction: Prediction, scene: Scene) -> Scene:
    """Without the panel, which often shows the outcome."""
    return scene if prediction.shows_panel else scene.showing(scene.workspace.but(panel=""))


def _before_commitment(start: Scene) -> History:
    """Nothing can be tried, in either workspace."""

    def objection(scene: Scene) -> str | None:
        is_allowed = all(is_untried(start.of(task), scene.of(task)) for task in TASKS)
        return None if is_allowed else tr("Commit to your prediction first. Then try it.")

    return History(start, objection)


class Course(QObject):
    """Each step has a history of its own, and the user's work waits untouched until the end."""

    # The lesson or its step changed.
    moved = Signal()
    # The lesson is about to be left, or to make way for another.
    ending = Signal()
    drafted = Signal()
    # A step of the draft has been edited on the canvas.
    restaged = Signal()
    hand_in_wanted = Signal()
    # From the keyboard: the next thing that the shown exercise asks for.
    proceeding = Signal()
    # The shown step's prediction has been committed to, or revealed.
    answered = Signal()
    # The draft as it is, before it loses a step or is replaced.
    discarded = Signal(object)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.lesson: Lesson | None = None
        self.index = 0
        # Names one giving of a lesson, from its beginning until it is left.
        self.visit = ""
        # The draft without the edits made on the canvas, so that a step's scene identifies it.
        self.outline = Lesson()
        self._is_bundled = False
        self._own: History | None = None
        self._given_histories: _Histories = {}
        self._draft_histories: _Histories = {}
        # What Reset returns each step to, by the same identity.
        self._starts: dict[int, Scene] = {}
        self.progress = Progress(self)
        # An author's answers to their own draft, which last for one visit.
        self._rehearsal = Progress(self)
        self._is_rehearsing = False
        self.queue = JobQueue("goals", store.refuse, self)
        self.referee = Referee(self.queue, self)
        store.changed.connect(self._note_change)
        self.moved.connect(self._judge)

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def controls(self) -> set[str]:
        """Those that the shown step names, and those of whatever its goal lets change."""
        step = self.step
        if step and isinstance(step.exercise, Goal):
            return free_controls(step.scene.task, step.exercise.may_change).union(step.controls)
        return set(step.controls if step else ())

    @property
    def has_exercises(self) -> bool:
        return bool(self.lesson and self.lesson.exercises)

    @property
    def own_scene(self) -> Scene:
        return (self._own or self._store.history).scene

    @property
    def draft(self) -> Lesson:
        """The lesson being written, with every edit."""
        return replace(self.outline, steps=tuple(map(self.drafted_step, self.outline.steps)))

    def drafted_step(self, step: Step) -> Step:
        """A step of the outline, with its edits."""
        return _edited(step, self._draft_histories)

    @property
    def is_giving_draft(self) -> bool:
        return self.lesson is self.outline

    @property
    def given(self) -> Scene | None:
        """The shown step's scene as it came, unless it is the user's own."""
        return self.step.scene if self.step and not self.is_giving_draft else None

    def edits(self) -> tuple[Lesson, list[Scene]]:
        """The edited steps of a lesson other than the draft, and their scenes as they came.

        Attempts at goals are not among them, as they are kept with the answers.
        """
        steps = self.lesson.steps if self.lesson and not self.is_giving_draft else ()
        unkept = (one for one in steps if self._is_rehearsing or not isinstance(one.exercise, Goal))
        pairs = ((_edited(step, self._given_histories), step.scene) for step in unkept)
        edited = [(step, given) for step, given in pairs if changed_tasks(step.scene, given)]
        if not edited:
            return Lesson(), []
        plain = [replace(step, exercise=None) for step, _ in edited]
        return self._copy(plain), [given for _, given in edited]

    def _copy(self, steps: list[Step]) -> Lesson:
        """Steps of the lesson being given, in the words that the user sees."""
        assert self.lesson
        return Lesson(self.lesson.title, tuple(steps)).worded(self.worded)

    def worded(self, text: str) -> str:
        """The built-in lessons are translated; a user's lesson reads as it was written."""
        return tr(text) if self._is_bundled and text else text

    def begin(
        self, lesson: Lesson, is_bundled: bool = False, index: int = 0, rehearsing: bool = False
    ) -> None:
        if not lesson.steps:
            self._store.refuse(tr("This lesson has no steps yet."))
            return
        self._own = self._own or self._store.history
        if lesson is not self.lesson:
            self._end_visit()
        self.lesson, self._is_bundled = lesson, is_bundled
        self._is_rehearsing = rehearsing or self.is_giving_draft
        self._enter(index)

    def _end_visit(self) -> None:
        self.ending.emit()
        self.visit, self._given_histories, self._starts = secrets.token_hex(8), {}, {}
        self._rehearsal.lessons.clear()

    def _enter(self, index: int) -> None:
        self.index = index
        self._stage()
        self._store.choose_tool("add")
        self.moved.emit()

    def _stage(self) -> None:
        step = self.step
        assert step
        scene = step.scene
        histories = self._draft_histories if self.is_giving_draft else self._given_histories
        if id(scene) not in histories:
            histories[id(scene)] = scene, self._first_history(step)
            self._starts[id(scene)] = scene
        history = histories[id(scene)][1]
        self._starts.setdefault(id(scene), history.scene)
        if prediction := self._open_prediction:
            history = _before_commitment(_unspoilt(prediction, history.scene))
        self._store.history = history
        self._store.announced.emit(None)
        self._store.begin_epoch()

    def _first_history(self, step: Step) -> History:
        goal = step.exercise
        if self.is_giving_draft or not isinstance(goal, Goal):
            return History(step.scene)
        objection = partial(_breach, goal, step.scene)
        attempt = self.answers.answer_to(goal.key).scene
        if attempt and objection(attempt):
            # It answers an earlier edition of the step.
            others = {answer.key for answer in self.answers.answers} - {goal.key}
            self._answering.replace(self.answers.only(others))
            attempt = None
        # Reset leads back to the start, even if the goal takes no scene as large as that.
        return History(
            attempt or step.scene, lambda scene: None if scene is step.scene else objection(scene)
        )

    def forward(self) -> None:
        self.go_to(self.index + 1)

    def back(self) -> None:
        self.go_to(self.index - 1)

    def go_to(self, index: int) -> None:
        if self.lesson and 0 <= index < len(self.lesson.steps):
            self._enter(index)

    def reset_step(self) -> None:
        if self.step:
            start, prediction = self._starts[id(self.step.scene)], self._open_prediction
            self._store.open(_unspoilt(prediction, start) if prediction else start)

    @property
    def _answering(self) -> Progress:
        return self._rehearsal if self._is_rehearsing else self.progress

    @property
    def answers(self) -> HandIn:
        return self._answering.of(self.lesson.title if self.lesson else "")

    @property
    def answer(self) -> Answer:
        """To the shown step's exercise."""
        exercise = self.step and self.step.exercise
        return self.answers.answer_to(exercise.key if exercise else "")

    @property
    def guess(self) -> float | None:
        """What the student has committed to, if the shown prediction still offers that."""
        exercise, guess = self.step and self.step.exercise, self.answer.guess
        is_valid = isinstance(exercise, Prediction) and guess is not None and exercise.admits(guess)
        return guess if is_valid else None

    @property
    def _open_prediction(self) -> Prediction | None:
        """The shown one, while it waits for the student's commitment."""
        exercise = None if self.is_giving_draft else self.step and self.step.exercise
        return exercise if isinstance(exercise, Prediction) and self.guess is None else None

    @property
    def is_locked(self) -> bool:
        """Nothing can be tried before a commitment."""
        return self._open_prediction is not None

    @property
    def hand_in(self) -> HandIn:
        assert self.lesson
        steps, places = self.lesson.steps, self.lesson.exercises
        answers = self.answers.only(places).answers
        bare = (for_marking(answer, steps[places[answer.key]].scene) for answer in answers)
        return replace(self.answers, answers=tuple(bare))

    def is_answering(self, title: str) -> bool:
        return bool(self.lesson and self.lesson.title == title and not self._is_rehearsing)

    def commit(self, guess: float) -> None:
        self._answering.update(self.answers.with_answer(Answer(self.answer.key, guess)))
        self._stage()
        self.answered.emit()

    def reveal(self) -> None:
        self._answering.update(self.answers.with_answer(replace(self.answer, revealed=True)))
        self.answered.emit()

    def sign(self, name: str) -> None:
        self._answering.update(replace(self.answers, name=name))

    def _note_attempt(self) -> None:
        step, scene = self.step, self._store.scene
        if step and isinstance(step.exercise, Goal) and not self.is_giving_draft:
            last = self.answer.scene
            if scene is not last and (last or changed_tasks(scene, step.scene)):
                attempt = Answer(step.exercise.key, scene=scene)
                self._answering.update(self.answers.with_answer(attempt))

    def _note_free_changes(self) -> None:
        """What is allowed before a commitment, such as a label, stays with the step after it."""
        if self.step and self._open_prediction:
            start, now = self.step.scene, self._store.scene
            workspace = now.of(start.task).but(panel=start.workspace.panel)
            self._given_histories[id(start)][1].scene = now.showing(workspace)

    def _note_change(self) -> None:
        self._note_free_changes()
        self._note_attempt()
        self._judge()
        if self.is_giving_draft and self._store.gesture is None:
            self.restaged.emit()

    def _judge(self) -> None:
        step, scene = self.step, self._store.scene
        if step and isinstance(step.exercise, Goal):
            start = scene if self.is_giving_draft else step.scene
            self.referee.ask(step.exercise, start, scene, self._store.gesture is not None)
        else:
            self.referee.dismiss()

    def replace_answers(self, hand_in: HandIn) -> None:
        self.progress.replace(hand_in)
        if self.is_answering(hand_in.lesson):
            self._begin_again()

    def clear_answers(self) -> None:
        assert self.lesson
        others = {answer.key for answer in self.answers.answers}.difference(self.lesson.exercises)
        self._answering.replace(self.answers.only(others))
        self._begin_again()

    def _begin_again(self) -> None:
        self._end_visit()
        self._enter(self.index)

    def settle_draft(self) -> None:
        """The draft has been saved, and is from now on what Reset returns to."""
        if self.is_giving_draft:
            self._starts = {key: one.scene for key, (_, one) in self._draft_histories.items()}

    def leave(self) -> None:
        if self._own:
            self._end_visit()
            self._store.history, self._own, self.lesson = self._own, None, None
            self._store.begin_epoch()
            self.moved.emit()

    def set_outline(self, outline: Lesson) -> None:
        """If the draft is being given, the card and the canvas follow it."""
        staying = {id(step.scene) for step in outline.steps}
        going = (step for step in self.outline.steps if id(step.scene) not in staying)
        # Another kind of exercise has another key, and none of the old one's words.
        keys = outline.exercises
        exercises = (step.exercise for step in self.outline.steps if step.exercise)
        loses_exercise = any(_has_words(each) and each.key not in keys for each in exercises)
        if loses_exercise or any(self.drafted_step(step) not in outline.steps for step in going):
            self.discarded.emit(self.draft)
        shown = self.step if self.is_giving_draft else None
        if shown and not outline.steps:
            self.leave()
        self.outline = outline
        self._draft_histories = {k: v for k, v in self._draft_histories.items() if k in staying}
        if shown and outline.steps:
            self.lesson = outline
            self._starts = {key: scene for key, scene in self._starts.items() if key in staying}
            places = [n for n, step in enumerate(outline.steps) if step.scene is shown.scene]
            if places:
                self.index = places[0]
                self.moved.emit()
            else:
                self._enter(min(self.index, len(outline.steps) - 1))
        self.drafted.emit()

    def current_scene(self) -> Scene:
        """For a step. The hidden workspace may be large, and is not meant for the students."""
        return first_scene().showing(self._store.workspace)

    def add_step(self) -> bool:
        steps = self.outline.steps
        step = Step(
            title=tr("Step {n}", n=len(steps) + 1),
            controls=model_controls(self._store.workspace),
            markup=True,
            scene=self.current_scene(),
        )
        try:
            self.set_outline(replace(self.outline, steps=(*steps, step)))
        except ValueError as error:
            self._store.refuse(str(error))
            return False
        return True

    def replace_draft(self, draft: Lesson) -> None:
        if draft != self.draft:
            self.discarded.emit(self.draft)
            self.set_outline(draft)

    def adopt_lesson(self) -> None:
        """Make the lesson being given the draft, with its edits, and go on in that copy."""
        if self.lesson and not self.is_giving_draft:
            # An attempt at a goal must not become its start.
            steps = [
                step if isinstance(step.exercise, Goal) else _edited(step, self._given_histories)
                for step in self.lesson.steps
            ]
            self.replace_draft(self._copy(steps))
            self.begin(self.outline, index=self.index)
