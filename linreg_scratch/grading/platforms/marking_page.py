"""One page for each written or plotted question, with every student's answer on it."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from ..assignment import Item
from ..feedback import Mark, safe
from ..runner.child.usage import PLOT
from ..settings import quoted
from .marks import Given

_ANSWER = """<section data-student="{key}">
<h2>{label}</h2>
{answer}
<p><label>Mark <input type="number" min="0" max="{points:g}" step="any" value="{score}"></label>
<label class="wide">Comment <input type="text" value="{comment}"></label></p>
</section>"""


def marking_page(item: Item, file: Path, answers: Iterable[tuple[str, Mark, Given | None]]) -> str:
    """`answers` has each student's label, what was found, and any mark that it already has."""
    sections = [
        _ANSWER.format(
            key=escape(quoted(label)),
            label=escape(safe(label)),
            answer=_shown(item, mark, label),
            points=item.points,
            score=f"{given.score:g}" if given else "",
            comment=escape(given.comment) if given else "",
        )
        for label, mark, given in answers
    ]
    page = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    texts = {"name": item.exercise.name, "task": item.exercise.task, "file": file.name}
    escaped = {key: escape(text) for key, text in texts.items()}
    return page.substitute(escaped, points=f"{item.points:g}", sections="\n".join(sections))


def _shown(item: Item, mark: Mark, label: str) -> str:
    if not mark.answer:
        return f'<p class="text absent">{escape(safe(mark.output))} Unless marked, it scores 0.</p>'
    if item.exercise.kind == PLOT:
        source = f"data:image/png;base64,{escape(mark.answer)}"
        return f'<img src="{source}" alt="The plot by {escape(safe(label))}">'
    return f'<p class="text">{escape(safe(mark.answer))}</p>'
