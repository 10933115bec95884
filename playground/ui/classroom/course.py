"""The lesson being given, and the one being written."""

import secrets

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from playground.scene.edits import first_scene
from playground.scene.history import History
from playground.scene.lesson import Lesson, Step
from playground.scene.losses import changed_tasks
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.controls.sidebar import control_rows
from playground.ui.state.store import Store

TOOLS = "tools"

# By the identity of a step's scene, which is kept with it, so that steps can be reordered.
_Histories = dict[int, tuple[Scene, History]]


def _edited(step: Step, histories: _Histories) -> Step:
    visited = histories.get(id(step.scene))
    return replace(step, scene=visited[1].scene) if visited else step


class Course(QObject):
    """Each step has a history of its own, and the user's work waits untouched until the end."""

    # The lesson or its step changed.
    moved = Signal()
    # The lesson is about to be left, or to make way for another.
    ending = Signal()
    drafted = Signal()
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

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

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
        """The edited steps of a lesson other than the draft, and their scenes as they came."""
        steps = self.lesson.steps if self.lesson and not self.is_giving_draft else ()
        pairs = ((_edited(step, self._given_histories), step.scene) for step in steps)
        edited = [(step, given) for step, given in pairs if changed_tasks(step.scene, given)]
        if not edited:
            return Lesson(), []
        return self._copy([step for step, _ in edited]), [given for _, given in edited]

    def _copy(self, steps: list[Step]) -> Lesson:
        """Steps of the lesson being given, in the words that the user sees."""
        assert self.lesson
        worded = (step.worded(self.worded) for step in steps)
        return Lesson(self.worded(self.lesson.title), tuple(worded))

    def worded(self, text: str) -> str:
        """The built-in lessons are translated; a user's lesson reads as it was written."""
        return tr(text) if self._is_bundled and text else text

    def begin(self, lesson: Lesson, is_bundled: bool = False, index: int = 0) -> None:
        if not lesson.steps:
            self._store.refuse(tr("This lesson has no steps yet."))
            return
        self._own = self._own or self._store.history
        if lesson is not self.lesson:
            self._end_visit()
        self.lesson, self._is_bundled = lesson, is_bundled
        self._enter(index)

    def _end_visit(self) -> None:
        self.ending.emit()
        self.visit, self._given_histories, self._starts = secrets.token_hex(8), {}, {}

    def _enter(self, index: int) -> None:
        assert self.lesson
        self.index = index
        scene = self.lesson.steps[index].scene
        histories = self._draft_histories if self.is_giving_draft else self._given_histories
        self._store.history = histories.setdefault(id(scene), (scene, History(scene)))[1]
        self._starts.setdefault(id(scene), self._store.scene)
        self._store.announced.emit(None)
        self._store.begin_epoch()
        self._store.choose_tool("add")
        self.moved.emit()

    def forward(self) -> None:
        if self.lesson and self.index + 1 < len(self.lesson.steps):
            self._enter(self.index + 1)

    def back(self) -> None:
        if self.lesson and self.index > 0:
            self._enter(self.index - 1)

    def reset_step(self) -> None:
        if self.step:
            self._store.open(self._starts[id(self.step.scene)])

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
        if any(self.drafted_step(step) not in outline.steps for step in going):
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
        steps, rows = self.outline.steps, control_rows(self._store.workspace)["Model"]
        controls = (TOOLS, *(".".join(path) for path, _, _ in rows if path != ("scaling",)))
        step = Step(
            title=tr("Step {n}", n=len(steps) + 1), controls=controls, scene=self.current_scene()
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
            steps = [_edited(step, self._given_histories) for step in self.lesson.steps]
            self.replace_draft(self._copy(steps))
            self.begin(self.outline, index=self.index)
