"""The live figures, the editors and the workbench, with the browser's own Python."""

import json
from pathlib import Path

import pytest
from corpus import PLAIN, RIGHT, WRONG, edited, restyled, solution
from playwright.sync_api import expect

from linreg_scratch.course.lesson import find
from linreg_scratch.grading import EXERCISES
from linreg_scratch.live import FIGURES

pytestmark = pytest.mark.xdist_group("site")
PROJECT = "def project(y, x):\n    return (x @ y) / (x @ x) * x"


def changing(form, act):
    before = form.locator(".panels").inner_html()
    act()
    changed = "([form, before]) => form.querySelector('.panels').innerHTML !== before"
    form.page.wait_for_function(changed, arg=[form.element_handle(), before])


def middle(handle):
    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_by_mouse(handle):
    (x, y), mouse = middle(handle), handle.page.mouse
    mouse.move(x, y), mouse.down(), mouse.move(x + 20, y + 20, steps=3), mouse.up()


def drag_by_touch(handle):
    (x, y), device = middle(handle), handle.page.context.new_cdp_session(handle.page)
    for kind, shifts in [("Start", [0]), ("Move", [-10]), ("Move", [-25]), ("End", [])]:
        fingers = [{"x": x + shift, "y": y + shift} for shift in shifts]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


@pytest.mark.parametrize("name", FIGURES)
def test_every_control_of_a_live_figure_moves_it(visit, name):
    page = visit(f"{find(FIGURES[name].lesson).name}.html", has_touch=True)
    form = page.locator(f"[data-figure={name}]")
    opening = form.locator(".sentence").inner_text()
    form.scroll_into_view_if_needed()
    expect(form.locator("[type=reset]")).to_be_enabled()
    expect(form.locator(".sentence")).to_have_text(opening)
    for handle in form.locator(".handle").all():
        changing(form, lambda h=handle: (h.press("ArrowUp"), h.press("ArrowRight")))
        changing(form, lambda h=handle: drag_by_mouse(h))
        changing(form, lambda h=handle: drag_by_touch(h))
    for slider in form.locator("[type=range]").all():
        at_end = slider.evaluate("(s) => +s.value === +s.max")
        changing(form, lambda s=slider, key="ArrowLeft" if at_end else "ArrowRight": s.press(key))
    for other in form.locator("[type=radio]:not(:checked), .controls button[name]").all()[:1]:
        changing(form, other.click)
    changing(form, form.locator("[type=reset]").click)
    expect(form.locator(".sentence")).to_have_text(opening)
    expect(form.locator(".status")).to_have_text("")


def write(page, code):
    page.locator(".editor .cm-content").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def checked(page, code, words):
    write(page, code)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".exercise .result")).to_contain_text(words)


def test_an_exercise_from_wrong_to_right_to_a_file_and_back(visit, address, command, tmp_path):
    page = visit("01_vectors.html")
    page.on("dialog", lambda dialog: dialog.accept())
    checked(page, PROJECT.replace(" * x", ""), "you return the number c")
    page.get_by_role("link", name="Read again: The shadow of one vector on another").click()
    expect(page.locator("#the-shadow-of-one-vector-on-another h2")).to_be_in_viewport()
    checked(page, "def project(y, x):\n    return '<b>' + z", "project, line 2:  return '<b>' + z")
    checked(page, "def project(y, x):\n    while True: pass", "ran out of time")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hints li")).to_have_text([EXERCISES["project"].hints[0]])
    expect(page.locator(".solution")).to_be_hidden()
    checked(page, PROJECT, "Passed: 10 out of 10.")
    page.reload()
    expect(page.locator(".editor")).to_contain_text("(x @ y) / (x @ x) * x")
    page.locator(".solution summary").click()
    expect(page.locator(".solution .cm-content")).to_contain_text("def project(y, x):")

    page.goto(f"{address}exercises.html")
    expect(page.locator("#progress")).to_contain_text("passed 1 of 30")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    download.value.save_as(file := tmp_path / "solution.py")
    marks = json.loads(command("check", file, "--json")[1])
    assert (marks["score"], len(marks["tests"])) == (10, 30)
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("[data-row=project]")).to_contain_text("Not started")
    page.locator("[name=load]").set_input_files(file)
    expect(page.locator("#progress")).to_contain_text("Loaded 1.")
    page.goto(f"{address}01_vectors.html")
    expect(page.locator(".editor")).to_contain_text("(x @ y) / (x @ x) * x")
    page.locator(".exercise [name=restart]").click()
    expect(page.locator(".editor")).to_contain_text("raise NotImplementedError")


def test_a_file_written_elsewhere_loads_whole_and_asks_before_replacing(visit, command, tmp_path):
    page, questions = visit("exercises.html"), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    expect(page.locator("[name=load]")).to_be_enabled()
    for text in (solution().replace("\n", "\r\n"), "def rmse(y, y_hat): return 0"):
        file = {"name": "hw.py", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("[name=load]").set_input_files(file)
        expect(page.locator("#progress")).to_contain_text("Loaded 30.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    download.value.save_as(tmp_path / "solution.py")
    assert "300 / 300" in command("check", "solution.py")[1]
    assert questions == ["Replace your code here for rmse?"]


ASK = """(request) => new Promise((resolve) => {
    window.python ??= new Worker("_static/worker.js", {type: "module"});
    python.onmessage = ({data}) => "seconds" in data || resolve(data.reply ?? data.failure);
    python.postMessage({job: "check", request});
})"""


def test_the_whole_corpus_gets_the_same_verdicts(visit):
    page, differing = visit(""), []

    def mark(changes):
        (name,) = changes
        return page.evaluate(ASK, {"name": name, "editors": {name: solution(**changes)}})

    for variant in RIGHT:
        if variant.partition("__")[0] in EXERCISES and mark(restyled(variant))["score"] != 10:
            differing.append((variant, mark(restyled(variant))))
    for name, old, new, words in WRONG:
        found = mark(edited(name, old, new))
        named = any(words in m for m in found["mistakes"])
        if found["status"] != "failed" or not named:
            differing.append((name, new, found))
    assert set(EXERCISES) <= set(PLAIN) and differing == []


def test_each_part_that_feedback_links_to_is_on_its_page(visit, address):
    request = visit("").request
    for exercise in EXERCISES.values():
        html = request.get(f"{address}{find(exercise.lesson).name}.html").text()
        for section in {exercise.section, *(check.section for check in exercise.checks)} - {""}:
            assert f'<section id="{section}">' in html


def test_marks_typed_on_a_marking_page_reach_the_gradebook(visit, command):
    Path("a.toml").write_text("format = 2\n[exercises]\nwhy = { points = 4, written = 'Why?' }")
    Path("class").mkdir()
    Path("class/o'né.py").write_text("why = 'Because.'")
    command("grade", "class", "--assignment", "a.toml")
    page = visit("")
    page.set_content(Path("grades/answers/why.html").read_text(encoding="utf-8"))
    page.get_by_label("Mark", exact=True).fill("2.5")
    page.get_by_label("Comment").fill('A "fair" try \\ ${x}')
    with open("grades/marks.toml", "a", encoding="utf-8") as file:
        file.write(page.locator("#lines").input_value())
    assert "The median is 2.5" in command("grade", "class", "--assignment", "a.toml")[1]
    assert 'A "fair" try \\ ${x}' in Path("grades/feedback/o_né.txt").read_text(encoding="utf-8")


def test_the_workbench(visit):
    page = visit("workbench.html", 390)

    def press(form, button, words, **fields):
        card = page.get_by_role("form", name=form)
        for name, text in fields.items():
            card.locator(f"[name={name}]").fill(text)
        card.locator(f"button[value={button}]").click()
        expect(card.locator(".verdict" if button == "answer" else ".result")).to_contain_text(words)
        assert not card.locator(".katex-error, img, b").count()
        return card

    assert press("Fit a line", "points", "Substitute backwards").locator(".katex").count() > 10
    press("Fit a line", "points", r"\tfrac{11}{6}", points="(0, 1)\n(1, 5)\n(2, 4)")
    press("Work on a matrix", "matrix", "echelon", matrix="-1/2 2\n3 4")
    press("Work on a matrix", "system", "Solving Ax = b", side="-1 3")
    press("Work on a matrix", "squares", "<img", matrix="1 <img>\n3 4")
    page.locator("[name=topic]").select_option("det")
    press("Practise", "question", "determinant")
    press("Practise", "answer", "which is not right", reply="-1/7")
    press("Mark a row reduction", "steps", "The first slip is in step 1")
    press("Fit a model", "fit", "Read 398 rows")
    text = "<b>größe</b>;y\n" + "".join(f"{k},5;{k * k}\n" for k in range(30))
    file = {"name": "my data.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.locator("[name=data]").set_input_files(file)
    card = press("Fit a model", "fit", "Read 30 rows", formula="y ~ `<b>größe</b>`")
    expect(card).to_contain_text("Curvature")
    press("Fit a model", "fit", "invalid choice", options="--cov-type HC9")
    press("Fit a model", "fit", "closing quotation", options="'")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
