/** The backend that is an Insuto server: each call with its route. */

import type { Backend, Edition, Token } from "./backend";
import { asApiError } from "./errors";
import { request } from "./http";
import { withRetryKey } from "./retryKeys";
import { TableSocket } from "./socket";

const get = async (path: string, token?: Token) => (await request(path, token)).json();
const post = async (path: string, token: Token, body: object = {}) =>
  (await request(path, token, body)).json();

/** Posts a request that makes a table or a token, so that a second try gets the same one. */
function postOnce(path: string, token: Token, body: object = {}, kept?: object) {
  return withRetryKey(path, (retry_key) => post(path, token, { ...body, retry_key }), kept);
}

function teachingPath({ game, preset }: Edition, path: string): string {
  return `games/${game}/${path}${preset ? `?preset=${preset}` : ""}`;
}

export const backend: Backend = {
  hosted: true,
  prepare() {},
  prepareLater() {},
  isReachable: () =>
    request("health").then(
      () => true,
      (error) => !asApiError(error).retryable,
    ),
  pageDrawn() {},

  serverInfo: () => get("server"),

  catalogue: () => get("games"),
  gameText: async (game, language) => (await request(`games/${game}/text/${language}`)).text(),
  startingViews: (game) => get(`games/${game}/starting-views`),
  checkDataFile: (game, file) => post(`games/${game}/data`, null, file),
  dataFileAddress: (game, name) => `api/games/${game}/data/${name}`,

  createTable: (table) => postOnce("tables", null, table),
  table: (id, token) => get(`tables/${id}`, token),
  summary: (id, token) => get(`tables/${id}/glance`, token),
  subscribe: (id, token, listener) => new TableSocket(id, token, listener),
  rematch: (id, token) => post(`tables/${id}/rematch`, token),
  changeSettings: (id, token, change) => post(`tables/${id}/settings`, token, change),
  closeTable: (id, token) => request(`tables/${id}/close`, token, {}),
  deleteTable: (id, token) => request(`tables/${id}`, token, undefined, "DELETE"),

  move: (id, token, move) => post(`tables/${id}/moves`, token, move),
  undoWarning: (id, token, gesture) => post(`tables/${id}/warning`, token, gesture),
  undo: (id, token, version) => post(`tables/${id}/undo`, token, { version }),
  answerUndo: (id, token, version, agree) =>
    post(`tables/${id}/undo/answer`, token, { version, agree }),
  hints: (id, token) => post(`tables/${id}/hint`, token),
  chat: (id, token, line) => post(`tables/${id}/chat`, token, line),
  notes: (id, token) => get(`tables/${id}/chat`, token),
  setClockPaused: (id, token, paused) => post(`tables/${id}/clock`, token, { paused }),
  letBotMove: (id, token, version) => post(`tables/${id}/clock/bot`, token, { version }),
  setWebhook: (id, token, webhook) => post(`tables/${id}/notices`, token, webhook),

  join: (id, claim) => postOnce(`tables/${id}/join`, null, claim, claim),
  renewInvitation: (id, token) => postOnce(`tables/${id}/invitation`, token),
  handOverSeat: (id, token, seat, to) => postOnce(`tables/${id}/seats/${seat}/hand`, token, { to }),
  takeSeatBack: (id, token, seat) => post(`tables/${id}/seats/${seat}/back`, token),
  replaceSeatToken: (id, token, seat) =>
    postOnce(`tables/${id}/seats/${seat}/link`, token, {}, { token }),

  record: async (id, token) => (await request(`tables/${id}/record`, token)).blob(),
  position: async (id) => (await request(`tables/${id}/position`)).text(),
  replay: (record) => post("replays", null, record),
  review: (record, seat, part) => post(`replays/review?seat=${seat}&part=${part}`, null, record),
  checkMistake: (record, at) => post(`replays/mistake?at=${at}`, null, record),
  practicePosition: (record, at) => post(`replays/position?at=${at}`, null, record),
  compareAnswers: (record, at, answer, other) =>
    post(`replays/compare?at=${at}&${new URLSearchParams({ answer, other })}`, null, record),

  scoreForms: (game) => get(`games/${game}/score-sheet`),
  score: (game, sheet) => post(`games/${game}/score-sheet`, null, sheet),
  calculate: (game, name, sheet) => post(`games/${game}/calculators/${name}`, null, sheet),

  guide: (game) => get(`games/${game}/guide`),
  answers: (game) => get(`games/${game}/answers`),
  lesson: (edition, lesson) => get(teachingPath(edition, `lessons/${lesson}`)),
  playStep: (edition, lesson, step, input) =>
    post(teachingPath(edition, `lessons/${lesson}/${step}`), null, input),
  stepRecord: async (edition, lesson, step) =>
    (await request(teachingPath(edition, `lessons/${lesson}/${step}/record`))).text(),
  questions: (edition) => get(teachingPath(edition, "questions")),
};
