import {
  type AnswerFormat,
  BoardError,
  goalNameOf,
  type Remedy,
  replayAnswer,
  type WrittenBoard,
} from "@slidewise/core";
import { openAnswer, rereadAnswer } from "../actions/open.ts";
import { showLink } from "../browser/address.ts";
import { haveSameTiles } from "../model/draft.ts";
import { messageOf } from "../model/message.ts";
import { boardIn, namedRulesOf, type OpenOptions, readAnswer, readTexts, sortTexts } from "../model/opening.ts";
import { type Offer, shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, focusBoard, onChange, onClick, onSubmit, setText, setValues } from "../view/dom.ts";
import { showOffers } from "../view/notice.ts";
import { adviceOf, labelOf } from "../view/remedies.ts";
import { RulesFields } from "./rules-fields.ts";
import { setUpTransfers } from "./transfers.ts";

/** Takes a board, an answer or a link from the dialog, a paste or a drop. Text that is refused waits in the dialog. */
export function setUpOpening(store: Store): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const rules = new RulesFields("open");
  const onShow = (): WrittenBoard => shownBy(store.state).timeline.start;
  /** The fields that the user or the text has settled. */
  const settled = new Set<Remedy["option"]>();

  /** A closed dialog holds nothing of the last time. */
  const prepare = (): void => {
    if (dialog.open) return;
    byId<HTMLFormElement>("open-form").reset();
    rules.show(onShow(), namedRulesOf(store.state).goal);
    settled.clear();
  };
  /** A goal of one's own carries over to a board of the same tiles. */
  const suggestGoal = (): void => {
    if (settled.has("goal") || goalNameOf(onShow())) return;
    const board = boardIn(fieldValue("board-text"), { ...chosenOptions(rules), goal: undefined });
    setValues({ "open-goal": board && haveSameTiles(board, onShow()) ? "own" : "sorted" });
  };
  const showDialog = (problem: string, remedies: readonly Remedy[] = [], more: readonly Offer[] = []): void => {
    const advice = remedies.filter(({ value }) => value === undefined).map(adviceOf);
    setText("open-error", [problem, ...advice].join(" "));
    showOffers("open-offers", [...offersOf(remedies, retry), ...more]);
    if (!dialog.open) dialog.showModal();
  };
  const retry = ({ option, value = "" }: Remedy): void => {
    settled.add(option);
    setValues({ [`open-${option}`]: typeof value === "object" ? `${value.height}x${value.width}` : value });
    // The list has only the named goals.
    if (option === "goal" && !rules.goal) setValues({ "open-goal": "own", "open-goal-text": String(value) });
    submit();
  };
  const asAnswer: Offer = {
    label: "Read it as an answer to the board on show",
    take() {
      setValues({ "answer-text": fieldValue("board-text"), "board-text": "" });
      submit();
    },
  };
  const submit = (): void => {
    const [board, answer] = ["board-text", "answer-text"].map((id) =>
      fieldValue(id).trim() ? fieldValue(id) : undefined,
    );
    const notes: string[] = [];
    const options = { ...chosenOptions(rules), onNote: (note: string) => notes.push(note) };
    try {
      if (board === undefined && answer !== undefined) openAnswer(store, readAnswer(onShow(), answer, options.format));
      else showLink(store, readTexts(board ?? "", answer, store.state.mode, options));
      if (notes.length > 0) store.tell({ text: `Note: ${notes.join("; ")}.` });
      dialog.close();
      focusBoard();
    } catch (error) {
      const { cause } = error as Error;
      const { reason, remedies = [] } = cause instanceof BoardError ? cause : {};
      // The rules that a pasted text states beat those on show, which nobody chose for it.
      const stated = reason === "bad-rules" && !dialog.open && remedies.find(({ option }) => !settled.has(option));
      const beginsAsAnswer = board && !answer && replayAnswer(onShow(), board).moves.length > 0;
      if (stated) retry(stated);
      else showDialog(messageOf(error), remedies, beginsAsAnswer ? [asAnswer] : []);
    }
  };

  setUpTransfers(store, {
    take(texts) {
      prepare();
      const { board, answer } = sortTexts(texts, onShow(), chosenOptions(rules));
      // In the open dialog, one file fills one field and leaves the other as it was typed.
      setValues({
        "board-text": board ?? fieldValue("board-text"),
        "answer-text": answer ?? fieldValue("answer-text"),
      });
      suggestGoal();
      submit();
    },
    refuse(problem) {
      prepare();
      showDialog(problem);
    },
  });
  onClick("open", () => {
    prepare();
    showDialog("");
  });
  onClick("close-open", () => dialog.close());
  onChange("open-goal", () => settled.add("goal"));
  byId("board-text").addEventListener("input", suggestGoal);
  onSubmit("open-form", submit);
  offerOtherReadings(store);
}

/** An invalid answer is shown as it is, with a button for each other way in which it would be valid. */
function offerOtherReadings(store: Store): void {
  store.follow((state, before) => {
    const { given, runCase } = state.record;
    const offers = offersOf(given?.fault?.remedies ?? [], (remedy) => rereadAnswer(store, remedy));
    if (offers.length === 0 || runCase || (state !== before && given === before.record.given)) return;
    // This is a change too, which must come after that one has reached every listener.
    queueMicrotask(() => store.tell({ text: "This answer is valid if it is read another way.", offers }));
  });
}

function offersOf(remedies: readonly Remedy[], take: (remedy: Remedy) => void): Offer[] {
  const complete = remedies.filter(({ value }) => value !== undefined);
  return complete.map((remedy) => ({ label: labelOf(remedy), take: () => take(remedy) }));
}

/** What `check` takes as flags. */
function chosenOptions({ metric, goal }: RulesFields): OpenOptions {
  const [height, width] = fieldValue("open-size").split(/\D+/).map(Number);
  return {
    metric,
    goal,
    size: width ? { height, width } : undefined,
    blank: fieldValue("open-blank").trim() || undefined,
    format: (fieldValue("open-format") || undefined) as AnswerFormat | undefined,
  };
}
