import { segment } from "standin/report";
import type { LiveSession } from "standin/stepper";
import { tell } from "../model/moves.ts";
import type { Outcome } from "../model/state.ts";
import { editFile, editText, type Suspend } from "./editor.ts";
import { requireCaseFile } from "./runs.ts";
import { type Store, shownEntry } from "./store.ts";

const TURN_NOTE = "# This turn is sent when you save it. Leave it as it is to send nothing.\n";

/** Lends the terminal to the user's editor, for the shown case or for a held turn. */
interface Editing {
  attach(suspend: Suspend): void;
  isEditing(): boolean;
  editCase(file: string | undefined, line: number): Promise<void>;
  editTurn(): Promise<Outcome>;
}

export function editingFor(store: Store, session: () => LiveSession, closing: AbortSignal): Editing {
  let suspend: Suspend = (use) => use();
  let editing = false;
  let draft: { request?: number; text: string } | undefined;

  const lend: Suspend = (use) => {
    editing = true;
    return suspend(use).finally(() => {
      editing = false;
    });
  };

  const editTurn = async (): Promise<Outcome> => {
    const request = session().status().held?.request;
    const offered = TURN_NOTE + session().dueText();
    const text = await editText(draft && draft.request === request ? draft.text : offered, lend, closing);
    if (text === offered) return tell("the turn was left as it was, and is still held");
    if (session().status().held?.request !== request) return tell(`request ${request} is no longer waiting`);
    // If the turn is refused, the next try starts from what was typed.
    draft = { request, text };
    const sent = session().release({ type: "edit", yaml: text.replace(TURN_NOTE, "") });
    return sent.then(
      () => ({}),
      (error: Error) => ({ notice: segment(`Not sent (edit it again with i): ${error.message}`, "bad") }),
    );
  };

  return {
    attach(given) {
      suspend = given;
    },
    isEditing: () => editing,
    async editCase(file, line) {
      const entry = shownEntry(store);
      await editFile(requireCaseFile({ ...entry, file: file ?? entry.file }), line, lend, closing);
    },
    editTurn,
  };
}
