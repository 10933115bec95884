"""What is said of an answer, as markup."""

from playground.graphics.markup import escaped, parse
from playground.scene.exercise import Goal, Prediction
from playground.scene.lesson import Step
from playground.scene.rules import freedom_names
from playground.scene.scene import Workspace
from playground.solutions.goals import Judgement, demand, reading
from playground.text import number, tr, translatable

FOR_PRACTICE = translatable("For practice: the answers are in the lesson file.")
RIGHT, WRONG = "✓", "✗"


def headed(heading: str, markup: str) -> str:
    """A list keeps its own lines."""
    return f"**{heading}**" + ("\n" if parse(markup)[0].marker else " ") + markup


def _guess_text(step: Step, prediction: Prediction, guess: float) -> str:
    if prediction.choices:
        return step.as_markup(prediction.choices[int(guess)])
    return number(guess, 12)


def commitment(step: Step, prediction: Prediction, guess: float, is_revealed: bool) -> str:
    is_right = prediction.is_right(guess)
    if is_revealed and is_right and prediction.choices:
        return ""
    sign = f"{WRONG} " if is_revealed and not is_right else ""
    return headed(sign + tr("You said:"), _guess_text(step, prediction, guess))


def answer_text(step: Step, prediction: Prediction) -> str:
    answer = _guess_text(step, prediction, prediction.answer)
    if prediction.tolerance and not prediction.choices:
        answer += f" ± {number(prediction.tolerance, 12)}"
    return answer


def outcome(step: Step, prediction: Prediction, guess: float) -> str:
    answer, is_right = answer_text(step, prediction), prediction.is_right(guess)
    heading = f"{RIGHT} {tr('Right:')}" if is_right else tr("The answer:")
    return "\n".join(filter(None, (headed(heading, answer), step.as_markup(prediction.reason))))


def standing(goal: Goal, judgement: Judgement | None) -> str:
    """A line for each condition."""
    lines = []
    for n, condition in enumerate(goal.conditions):
        value = judgement.values[n] if judgement else None
        sign = "·" if value is None else RIGHT if condition.holds_at(value) else WRONG
        now = tr("now {value}", value="…" if value is None else reading(condition, value))
        lines.append(f"{sign} {escaped(demand(condition))} **({now.replace(' ', chr(0xA0))})**")
    return "\n".join(lines)


def freedoms_line(goal: Goal, start: Workspace) -> str:
    *others, last = freedom_names(start, goal.may_change) or [""]
    names = tr("{a} and {b}", a=", ".join(others), b=last) if others else last
    return escaped(tr("You may {actions}.", actions=names)) if names else ""
