// What Python may ask of the page, by the `kind` of its message.
import { deliverReport, noteSuperseded } from "../hosts/delivery.js";
import { tellOfAnswer, tellOfCompletion, tellOfResult } from "../hosts/embedded.js";
import { bookmark } from "../hosts/scorm.js";
import { runInLab, stopLab } from "../lab/runner.js";
import { root } from "./dom.js";
import { download, printPage, sendWorkshop } from "./files.js";
import { announce, notify, showException } from "./notices.js";
import { notePrepared } from "./prepare.js";
import { readOn, showRevealed } from "./present.js";
import { adoptSettings, follow, keepWayBack, stepBy } from "./route.js";
import { catchUp, drawScreen, focusOn, patchScreen, scrollToShow, showScreen } from "./screens.js";
import { showTicks } from "./show_place.js";
import { keepStorage, store } from "./storage.js";

export const pageCommands = {
  screen: drawScreen,
  patch: patchScreen,
  show: showScreen,
  focus: focusOn,
  scroll: scrollToShow,
  catch_up: catchUp,
  prepared: notePrepared,
  notice: ({ subject, message, ...manner }) => notify(subject, message, manner),
  announce: ({ message }) => announce(message),
  error: showException,
  follow: ({ link }) => follow(link),
  step: ({ by }) => stepBy(by),
  way_back: keepWayBack,
  settings(command) {
    if (!adoptSettings(command)) return;
    bookmark();
    tellOfCompletion();
  },
  steps(command) {
    showTicks(command);
    tellOfCompletion();
  },
  revealed: showRevealed,
  read_on: readOn,
  store,
  keep_storage: keepStorage,
  download,
  workshop: sendWorkshop,
  print: printPage,
  answered: tellOfAnswer,
  completed: tellOfResult,
  scorm(report) {
    deliverReport(report);
    bookmark();
  },
  run_in_lab: runInLab,
  stop_lab: stopLab,
  superseded: noteSuperseded,
  reporting: ({ state }) => (root.dataset.courseSystem = state),
};
