// An exercise's editor, with its Check, its hints and its model solution.
import { indentWithTab } from "@codemirror/commands";
import { python as grammar } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { Python } from "./python.js";
import { exercises, onChangeElsewhere, store, stored } from "./work.js";

const python = new Python();

function codeBox(parent, doc, label, ...more) {
  const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: 0 });
  const look = [grammar(), syntaxHighlighting(classHighlighter), lineNumbers(), EditorView.lineWrapping, indentUnit.of("    ")];
  parent.replaceChildren();
  return new EditorView({ parent, doc, extensions: [...more, named, look, minimalSetup] });
}

const element = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent, ...more });

export async function bringToLife(form) {
  const name = form.dataset.exercise;
  const { all } = await exercises;
  const { stub, hints, model } = all[name];
  const part = (selector) => form.querySelector(selector);

  function showProgress() {
    const { passed, hinted = 0 } = stored(name);
    part(".passed").hidden = !passed;
    part(".solution").hidden = !(passed && model);
    if (passed && model) {
      codeBox(part(".solution div"), model, `A model solution to ${name}`, EditorView.editable.of(false));
    }
    part(".hints").replaceChildren(...hints.slice(0, hinted).map((hint) => element("li", hint)));
    form.elements.hint.textContent = `Hint (${hints.length - hinted} left)`;
  }

  async function check() {
    const editors = {};
    for (const other of Object.keys(all)) if (stored(other).code) editors[other] = stored(other).code;
    editors[name] = view.state.doc.toString();
    part(".result").replaceChildren(element("p", "Checking. The first time, Python has to load…"));
    try {
      const { status, score, text, section } = await python.ask("check", { name, editors });
      const verdict = `${status[0].toUpperCase()}${status.slice(1)}: ${score} out of 10.`;
      part(".result").replaceChildren(element("p", verdict, { className: "verdict" }), element("pre", text, { tabIndex: 0 }));
      const heading = section && document.getElementById(section).querySelector("h2").firstChild.textContent;
      if (heading) part(".result").append(element("a", `Read again: ${heading}`, { href: `#${section}` }));
      store(name, { passed: status === "passed" });
      showProgress();
    } catch (error) {
      part(".result").replaceChildren(element("p", error.message, { className: "verdict" }));
    }
  }

  const keys = keymap.of([{ key: "Mod-Enter", run: () => (check(), true) }, indentWithTab]);
  const saving = EditorView.updateListener.of(({ docChanged, state }) => {
    const code = state.doc.toString();
    if (docChanged && code !== (stored(name).code ?? stub)) store(name, { code });
  });
  const view = codeBox(part(".editor"), stored(name).code ?? stub, `Your code for ${name}`, keys, saving);
  const replace = (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });

  form.onsubmit = (event) => (event.preventDefault(), check());
  form.elements.hint.onclick = () => {
    store(name, { hinted: Math.min(hints.length, (stored(name).hinted ?? 0) + 1) });
    showProgress();
  };
  form.elements.restart.onclick = () => {
    if (!confirm(`Throw away your code for ${name}?`)) return;
    replace(stub);
    store(name, { passed: false, hinted: 0 });
    part(".result").replaceChildren();
    showProgress();
  };
  onChangeElsewhere(name, () => (replace(stored(name).code ?? stub), showProgress()));
  // Python can load while the student is typing.
  form.addEventListener("focusin", () => python.ask("check", { name, editors: { [name]: "" } }).catch(() => {}), { once: true });
  for (const control of form.elements) control.disabled = false;
  showProgress();
}
