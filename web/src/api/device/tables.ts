/** Runs a call on a stored table: read it, decide in Python, store it, and only then announce it. */

import { knownTable, updateKnownTable } from "../../storage/knownTables";
import type { Subscription, TableListener, Token } from "../backend";
import { asApiError, errorMessage } from "../errors";
import type { WorkerReply } from "../generated/payloads";
import { readAllTables, readTable, writeTables, type Keys, type SavedTable } from "./database";
import { callPython, inTurn, replyOf, WorkerFailure } from "./python";
import { deviceStatus } from "./status.svelte";

const RETRY_MS = 2000;

interface Subscriber {
  id: string;
  token: Token;
  listener: TableListener;
}

const subscribers = new Set<Subscriber>();
const subscribersOf = (id: string) => [...subscribers].filter((each) => each.id === id);
/** The tables whose bots this tab is playing. */
const thinking = new Set<string>();

const otherTabs = new BroadcastChannel("insuto.tables");
otherTabs.onmessage = ({ data: id }) => subscribersOf(id).forEach((each) => void catchUp(each));

export function callOnTable(id: string, call: string, ...values: unknown[]) {
  return inTurn(async () => {
    while (true) {
      const before = await readTable(id);
      const listening = subscribersOf(id);
      const answer = await callPython({
        call,
        arguments: values,
        game: before.summary.game,
        table: id,
        stored: before.stored,
        subscribers: listening.map(({ token }) => token),
      });
      if (!(await store(answer, before.keys, before))) continue; // Another tab came first, so decide again.
      for (const messages of answer.updates) {
        listening.forEach((each, n) => {
          const message = messages[n];
          if (!subscribers.has(each)) return;
          if (message) each.listener.onState(message, false);
          else each.listener.onDisconnect(401);
        });
      }
      if (answer.changed.length) void playBots(id);
      return replyOf(answer);
    }
  });
}

/** Stores the tables that a call changed. Any but the one read `before` it is new. */
export async function store({ changed }: WorkerReply, keys: Keys, before?: SavedTable) {
  if (!changed.length) return true;
  const writes = changed.map((table) => {
    const { id } = table.summary;
    return {
      id,
      table: { ...table, keys },
      before: before?.summary.id === id ? before : undefined,
    };
  });
  const stored = await writeTables(writes);
  if (stored) for (const { id } of writes) otherTabs.postMessage(id);
  return stored;
}

/** Puts a table on the home page's list, unless it is there. */
export function listTable(id: string, keys: Keys): void {
  if (!knownTable(id).host) updateKnownTable(id, keys);
}

export async function listUnlistedTables(): Promise<void> {
  for (const { summary, keys } of await readAllTables()) listTable(summary.id, keys);
}

/** It needs no Python, so a table that no longer opens can still be cleared away. */
export function deleteTable(id: string): Promise<void> {
  return inTurn(async () => {
    while (!(await writeTables([{ id, before: await readTable(id), table: undefined }])));
    otherTabs.postMessage(id);
  });
}

export function subscribe(id: string, token: Token, listener: TableListener): Subscription {
  const subscriber = { id, token, listener };
  subscribers.add(subscriber);
  void catchUp(subscriber, true);
  return { stop: () => subscribers.delete(subscriber) };
}

async function catchUp(subscriber: Subscriber, first = false): Promise<void> {
  const { id, token, listener } = subscriber;
  while (subscribers.has(subscriber)) {
    try {
      const state = await callOnTable(id, "whole_state", token);
      if (subscribers.has(subscriber)) listener.onState(state, first);
      deviceStatus.trouble = "";
      return void playBots(id);
    } catch (error) {
      const { retryable, status } = asApiError(error);
      if (!retryable) return listener.onDisconnect(status);
      await reportAndWait(error);
    }
  }
  deviceStatus.trouble = "";
}

/** Bots move while a page is following their table. An easier one stands in for one that crashes. */
async function playBots(id: string): Promise<void> {
  if (thinking.has(id)) return;
  thinking.add(id);
  let failures = 0;
  while (subscribersOf(id).length) {
    try {
      if (!(await inTurn(() => readTable(id))).bot_to_move) break;
      await callOnTable(id, "bot_move", failures);
      [failures, deviceStatus.trouble] = [0, ""];
    } catch (error) {
      if (!asApiError(error).retryable) break;
      if (error instanceof WorkerFailure) failures++;
      await reportAndWait(error);
    }
  }
  deviceStatus.trouble = "";
  thinking.delete(id);
}

function reportAndWait(error: unknown): Promise<void> {
  deviceStatus.trouble = errorMessage(error);
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}
