/** The backend of the static site: files written at build time, and Python in a Web Worker. */

import { say } from "../../i18n/messages.svelte";
import type { Backend, Edition } from "../backend";
import { ApiError } from "../errors";
import type { CreatedTable, NewTableRequest, StepPage } from "../generated/payloads";
import { readTable } from "./database";
import { addressOf } from "./files";
import { firstPageShown, notePageDrawn, prebuilt } from "./prebuilt";
import { callPython, FILE, inTurn, loadPython, replyOf, type Call } from "./python";
import { deviceStatus } from "./status.svelte";
import { callOnTable, deleteTable, listUnlistedTables, store, subscribe } from "./tables";

async function awaited<Reply>(work: Promise<Reply>): Promise<Reply> {
  // Counted a moment later, since a component may be asking while it is being drawn.
  await Promise.resolve();
  deviceStatus.waiting++;
  return work.finally(() => deviceStatus.waiting--);
}

/** For a form that can be filled in meanwhile, which the notice of Python's progress would cover. */
const askUnannounced = (call: Call) => inTurn(async () => replyOf(await callPython(call)));
const ask = (call: Call) => awaited(askUnannounced(call));
const onTable: typeof callOnTable = (...call) => awaited(callOnTable(...call));

async function onRecord(call: string, file: Blob, ...values: unknown[]) {
  const game = await ask({ call: "game_of_record", arguments: [FILE], file });
  return ask({ call, arguments: [FILE, ...values], file, game: game ?? undefined });
}

function taught<Reply>({ game, preset }: Edition, name: string) {
  return prebuilt<Reply>(`${game}.${preset || "published"}.${name}`);
}

async function needsServer(): Promise<never> {
  throw new ApiError(400, say("needs-server"));
}

/** Loads in the background. A failure is reported by whichever call then needs it. */
function prepare(game?: string): Promise<void> {
  return inTurn(() => loadPython(game)).catch(() => {});
}

/** Settles once Python has loaded or failed to. Unless a page asks sooner, the page comes first. */
export const firstLoad = firstPageShown.then(() => prepare());

/** The service worker answers only a GET, so this asks the network. */
const isReachable = () =>
  fetch(".", { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status < 502,
    () => false,
  );

void listUnlistedTables().catch(() => {});

async function createTable(table: NewTableRequest): Promise<CreatedTable> {
  const answer = await callPython({ call: "create", arguments: [table], game: table.game });
  const created: CreatedTable = replyOf(answer);
  await store(answer, { tokens: created.tokens, host: created.host });
  void navigator.storage?.persist?.();
  return created;
}

export const backend: Backend = {
  hosted: false,
  prepare,
  prepareLater: (game) => firstPageShown.then(() => prepare(game)),
  isReachable,
  pageDrawn: notePageDrawn,

  serverInfo: async () => ({ address: null, password: false, webhook_origins: [] }),

  catalogue: () => prebuilt("catalogue"),
  gameText: (game, language) => prebuilt(`${game}.text.${language}`),
  startingViews: (game) => prebuilt(`${game}.starting-views`),
  checkDataFile: (game, file) => ask({ call: "check_data", arguments: [game, FILE], game, file }),
  dataFileAddress: (game, name) => addressOf(`${game}.data.${name}`),

  createTable: (table) => awaited(inTurn(() => createTable(table))),
  table: (id, token) => onTable(id, "whole_state", token),
  summary: async (id, token) =>
    token ? onTable(id, "summary", token) : (await readTable(id)).summary,
  subscribe,
  rematch: (id, token) => onTable(id, "rematch", token),
  changeSettings: (id, token, change) => onTable(id, "change_settings", token, change),
  closeTable: (id, token) => onTable(id, "close", token),
  deleteTable,

  move: (id, token, move) => onTable(id, "move", token, move),
  undoWarning: (id, token, gesture) => onTable(id, "warning", token, gesture),
  undo: (id, token, version) => onTable(id, "undo", token, { version }),
  answerUndo: (id, token, version, agree) => onTable(id, "answer_undo", token, { version, agree }),
  hints: (id, token) => onTable(id, "hint", token),
  chat: (id, token, line) => onTable(id, "chat", token, line),
  notes: needsServer,
  setClockPaused: (id, token, paused) => onTable(id, "pause", token, { paused }),
  letBotMove: (id, token, version) => onTable(id, "let_bot_move", token, { version }),
  setWebhook: needsServer,

  join: needsServer,
  renewInvitation: needsServer,
  handOverSeat: (id, token, seat, to) =>
    to.startsWith("bot:") ? onTable(id, "hand_over", token, seat, { to }) : needsServer(),
  takeSeatBack: (id, token, seat) => onTable(id, "take_back", token, seat),
  replaceSeatToken: needsServer,

  record: async (id, token) => new Blob([await onTable(id, "record", token)]),
  position: (id) => onTable(id, "position"),
  replay: (record) => onRecord("replay", record),
  review: (record, seat, part) => onRecord("review_part", record, seat, part),
  checkMistake: (record, at) => onRecord("check_mistake", record, at),
  practicePosition: (record, at) => onRecord("practice_position", record, at),
  compareAnswers: (record, ...compared) => onRecord("compare_answers", record, ...compared),

  scoreForms: (game) => prebuilt(`${game}.score-forms`),
  score: (game, sheet) => askUnannounced({ call: "score", arguments: [game, sheet], game }),
  calculate: (game, name, sheet) =>
    askUnannounced({ call: "calculate", arguments: [game, name, sheet], game }),

  guide: (game) => prebuilt(`${game}.guide`),
  answers: (game) => prebuilt(`${game}.answers`),
  lesson: (edition, lesson) => taught(edition, `lesson.${lesson}`),
  async playStep(edition, lesson, step, input) {
    if (!input.show && !input.moves?.length) {
      return (await taught<Record<string, StepPage>>(edition, `steps.${lesson}`))[step];
    }
    const { game, preset } = edition;
    return ask({ call: "try_step", arguments: [game, lesson, step, input, preset || null], game });
  },
  stepRecord: ({ game, preset }, lesson, step) =>
    ask({ call: "step_record", arguments: [game, lesson, step, preset || null], game }),
  questions: (edition) => taught(edition, "questions"),
};
