"""The lesson being given, and the one being written."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from playground.scene.history import History
from playground.scene.lesson import Lesson, Step
from playground.scene.scene import Scene
from playground.text import tr
from playground.ui.controls.sidebar import control_rows
from playground.ui.store import Store

TOOLS = "tools"


class Course(QObject):
    """Each step has a history of its own, and the user's work waits untouched until the end."""

    # The lesson or its step changed.
    moved = Signal()
    drafted = Signal()
    # A draft that is about to be replaced.
    discarded = Signal(object)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.lesson: Lesson | None = None
        self.index = 0
        self.draft = Lesson()
        self._is_bundled = False
        self._own: History | None = None
        # By the identity of a step's scene, which is kept with it, so steps can be reordered.
        self._histories: dict[int, tuple[Scene, History]] = {}

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson else None

    @property
    def own_scene(self) -> Scene:
        return (self._own or self._store.history).scene

    def worded(self, text: str) -> str:
        """The built-in lessons are translated; a user's lesson reads as it was written."""
        return tr(text) if self._is_bundled and text else text

    def begin(self, lesson: Lesson, is_bundled: bool = False, index: int = 0) -> None:
        if not lesson.steps:
            self._store.refuse(tr("This lesson has no steps yet."))
            return
        self._own = self._own or self._store.history
        if lesson is not self.lesson:
            self._histories = {}
        self.lesson, self._is_bundled = lesson, is_bundled
        self._enter(index)

    def _enter(self, index: int) -> None:
        assert self.lesson
        self.index = index
        scene = self.lesson.steps[index].scene
        self._store.history = self._histories.setdefault(id(scene), (scene, History(scene)))[1]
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
            self._store.open(self.step.scene)

    def leave(self) -> None:
        if self._own:
            self._store.history, self._own = self._own, None
            self.lesson, self._histories = None, {}
            self._store.begin_epoch()
            self.moved.emit()

    def set_draft(self, draft: Lesson) -> None:
        """If the draft is being given, the card and the canvas follow it."""
        shown = self.step if self.is_giving_draft else None
        self.draft = draft
        if shown and draft.steps:
            self.lesson = draft
            places = [n for n, step in enumerate(draft.steps) if step.scene is shown.scene]
            if places:
                self.index = places[0]
                self.moved.emit()
            else:
                self._enter(min(self.index, len(draft.steps) - 1))
        self.drafted.emit()

    @property
    def is_giving_draft(self) -> bool:
        return self.lesson is self.draft

    def current_scene(self) -> Scene:
        """For a step. It is a copy, so that no two steps share a history."""
        return replace(self._store.scene)

    def add_step(self) -> bool:
        count, rows = len(self.draft.steps), control_rows(self._store.workspace)["Model"]
        controls = (TOOLS, *(".".join(path) for path, _, _ in rows if path != ("scaling",)))
        step = Step(
            title=tr("Step {n}", n=count + 1), controls=controls, scene=self.current_scene()
        )
        try:
            self.set_draft(replace(self.draft, steps=(*self.draft.steps, step)))
        except ValueError as error:
            self._store.refuse(str(error))
            return False
        return True

    def _edited(self, scene: Scene) -> Scene:
        return self._histories[id(scene)][1].scene if id(scene) in self._histories else scene

    def start_draft(self, from_lesson: bool) -> None:
        """Begin an empty draft, or a copy of the lesson being given, with its edits."""
        draft = Lesson()
        if from_lesson and self.lesson:
            steps = tuple(
                replace(
                    step,
                    title=self.worded(step.title),
                    text=self.worded(step.text),
                    to_try=self.worded(step.to_try),
                    scene=self._edited(step.scene),
                )
                for step in self.lesson.steps
            )
            draft = Lesson(self.worded(self.lesson.title), steps)
        if draft != self.draft:
            self.discarded.emit(self.draft)
            self.set_draft(draft)
