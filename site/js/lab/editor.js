// <python-editor>: CodeMirror. This is bundled apart from the page, and loaded when the lab opens.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const flag = new Compartment();

class PythonEditor extends HTMLElement {
  #view;

  /** With a history of its own. Tab is left unbound, so that it always leaves the editor. */
  open(doc, { label, keys, typed, run }) {
    const ran = () => {
      run();
      return true;
    };
    const extensions = [
      [pythonLanguage, indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
      [lineNumbers(), EditorView.lineWrapping, history(), flag.of([])],
      keymap.of([{ key: "Mod-Enter", run: ran }, { key: "Ctrl-Enter", run: ran }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-description": keys, tabindex: "0" }),
      EditorState.transactionExtender.of(({ docChanged }) => (docChanged ? { effects: flag.reconfigure([]) } : null)),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && typed(state.doc.toString())),
    ];
    this.#view ??= new EditorView({ parent: this, root: this.getRootNode() });
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** Marks a line, until the next edit. 0 is none. */
  flag(number) {
    const { doc } = this.#view.state;
    const lines = number > 0 && number <= doc.lines ? [doc.line(number).from] : [];
    const marks = Decoration.set(lines.map((from) => Decoration.line({ class: "faulty" }).range(from)));
    this.#view.dispatch({ effects: flag.reconfigure(EditorView.decorations.of(marks)) });
  }
}

customElements.define("python-editor", PythonEditor);
