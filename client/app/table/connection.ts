/** Keeps a table up to date: by WebSocket while one works, and by polling while none does. */

import { Refusal } from "parlour/kit";
import type { Entry, LogPage, MoveRequest, Receipt, Table } from "../../generated/wire";
import { get, newKey, post, Unreachable } from "../http";
import { Observable } from "../store";
import { TableSocket } from "./socket";

const POLL_MS = 1500;
const HIDDEN_POLL_MS = 10_000;
const SAY_LOOKING_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 30_000;

export interface Update {
  table: Table;
  /** What happened since the previous update. */
  entries: Entry[];
  /** Whether they are old news, not worth animating. */
  missed: boolean;
}

export class Connection extends Observable {
  table: Table | null = null;
  online = true;
  /** Why the table can't be shown at all. */
  problem: Refusal | null = null;
  onUpdate: (update: Update) => void = () => {};
  /** Called when the server is back after an absence. */
  onReturn: () => void = () => {};
  /** Called when the chat may have changed. */
  onChat: () => void = () => {};
  /** Called when a moderator has removed a text from the history. */
  onRewritten: () => void = () => {};

  /** Settles once the last move has had its answer. */
  sent: Promise<unknown> = Promise.resolve();

  readonly route: string;
  private readonly id: string;
  private readonly ended = new AbortController();
  private socket: TableSocket | null = null;
  private retryMs = FIRST_RETRY_MS;
  private redialled = false;
  private retryTimer: number | undefined;
  private pollTimer: number | undefined;
  /** Counts what has been heard, so that a slow poll can't overwrite later news. */
  private news = 0;
  private saidLookingAt = Date.now();

  constructor(id: string, route = `/tables/${id}`) {
    super();
    this.id = id;
    this.route = route;
  }

  open(): void {
    const { signal } = this.ended;
    document.addEventListener("visibilitychange", this.wake, { signal });
    addEventListener("online", this.wake, { signal });
    addEventListener("offline", this.wake, { signal });
    this.poll();
  }

  close(): void {
    this.ended.abort();
    this.hangUp();
    clearTimeout(this.pollTimer);
  }

  /** Starts afresh, as a socket speaks for whoever opened it. */
  async reopen(): Promise<void> {
    this.hangUp();
    this.news += 1;
    await this.poll();
  }

  /** Sends a move until the server answers. Its key makes the repeats harmless. */
  move(move: Omit<MoveRequest, "key">): Promise<Receipt> {
    const keyed = { ...move, key: newKey() };
    return this.insist(() =>
      this.socket?.live ? this.socket.move(keyed) : this.post("moves", keyed),
    );
  }

  /** The same for an undo, a concession or a vote. */
  act(verb: string, body: object = {}): Promise<Receipt> {
    const keyed = { ...body, key: newKey() };
    return this.insist(() => this.post(verb, keyed));
  }

  async post<Reply>(verb: string, body?: object): Promise<Reply> {
    const reply = await post<Reply>(`${this.route}/${verb}`, body);
    if (this.socket?.live) this.socket.ping();
    else await this.poll();
    return reply;
  }

  private insist(send: () => Promise<Receipt>): Promise<Receipt> {
    const receipt = this.repeat(send);
    this.sent = Promise.allSettled([receipt]);
    return receipt;
  }

  private async repeat(send: () => Promise<Receipt>): Promise<Receipt> {
    for (let delay = 0; ; delay = POLL_MS) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Unreachable) || this.ended.signal.aborted) throw error;
        if (delay) this.setOnline(false);
        await new Promise((resume) => setTimeout(resume, delay));
      }
    }
  }

  /** A sleeping phone loses its socket without a word, so ask both ways at once. */
  private wake = (): void => {
    if (document.hidden) this.socket?.ping(); // So that notices are sent from now on.
    if (document.hidden || this.problem) return;
    this.setOnline(false);
    this.socket?.ping();
    this.poll(true);
  };

  private async poll(missed = !this.online): Promise<void> {
    const news = this.news;
    try {
      const table = await get<Table>(this.route);
      // Only a site that was restored from a backup goes back.
      if (news === this.news && table.seq < (this.table?.seq ?? 0)) return location.reload();
      const behind = this.table !== null && table.seq > this.table.seq;
      const log = behind ? await get<LogPage>(`${this.route}/log?before=${table.seq + 1}`) : null;
      if (this.ended.signal.aborted) return;
      if (news === this.news || table.seq > (this.table?.seq ?? 0)) {
        this.hear(table, log?.entries ?? [], missed);
      }
      this.onChat();
      if (!this.socket && (!this.online || this.retryTimer === undefined)) this.dial();
      this.setOnline(true);
      this.sayLooking();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "unknown_table") return this.giveUp(error);
      if (!this.table && !(error instanceof Unreachable)) return this.giveUp(error);
      if (news === this.news) this.setOnline(false);
    }
    clearTimeout(this.pollTimer);
    if (this.ended.signal.aborted || (this.socket?.live && this.online)) return;
    this.pollTimer = setTimeout(
      () => (this.socket?.live && this.online) || this.poll(),
      document.hidden ? HIDDEN_POLL_MS : POLL_MS,
    );
  }

  /** A socket says this by itself. Nobody gets notices of a table that they look at. */
  private sayLooking(): void {
    if (this.socket?.live || document.hidden || this.table?.seat == null) return;
    if (Date.now() - this.saidLookingAt < SAY_LOOKING_MS) return;
    this.saidLookingAt = Date.now();
    post(`${this.route}/looking`).catch(() => {});
  }

  private dial = (): void => {
    this.hangUp();
    try {
      this.socket = new TableSocket(this.id, this.table?.seq ?? 0, {
        heard: (table, entries, missed) => {
          if (table.seq < (this.table?.seq ?? 0)) this.poll();
          else this.hear(table, entries, missed);
        },
        rewritten: () => this.onRewritten(),
        chatted: () => this.onChat(),
        answered: () => {
          this.retryMs = FIRST_RETRY_MS;
          // A server can be replaced between two polls, with only the socket's death to show it.
          if (this.redialled && this.online) this.onReturn();
          this.redialled = false;
          this.setOnline(true);
        },
        died: () => {
          this.dialLater();
          this.poll(true);
        },
      });
    } catch {
      this.dialLater();
    }
  };

  private dialLater(): void {
    this.redialled = true;
    this.socket = null;
    // Spread out, so that a restarted server is not met by everyone at once.
    this.retryTimer = setTimeout(this.dial, this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = undefined;
    this.socket?.close();
    this.socket = null;
  }

  private hear(table: Table, entries: Entry[], missed: boolean): void {
    const known = this.table?.seq ?? table.seq;
    if (table.seq < known) return;
    this.news += 1;
    if (table.seq === known && JSON.stringify(table) === JSON.stringify(this.table)) return;
    this.table = table;
    this.onUpdate({ table, entries: entries.filter(({ seq }) => seq > known), missed });
    this.notify();
  }

  private giveUp(problem: Refusal): void {
    this.problem = problem;
    this.close();
    this.notify();
  }

  private setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.notify();
    if (online) this.onReturn();
  }
}
