// A captain's cards that the server does not yet have. Each stays on the phone until it does.
//
// A card's state is "draft" while it is being filled in, and "waiting" once Send has been pressed.
// The server's answer makes a waiting card "refused", and a draft that it will not take "local".

import { send } from "./send.js";
import { keep, recallAll } from "./storage.js";

const PREFIX = "skunkline:card:";
const RETRY_EVERY = 3000;

export class KeptCards {
  /** Only those under `home`, the captain's own address. `onAnswer` gets a card and its outcome. */
  constructor(home, onAnswer) {
    const stored = recallAll("localStorage", PREFIX + home).map(([, card]) => card);
    this.cards = new Map(stored.filter(Boolean).map((card) => [card.url, card]));
    this.onAnswer = onAnswer;
    this.isSending = false;
    setInterval(() => this.sendAll(), RETRY_EVERY);
  }

  put(card) {
    this.cards.set(card.url, card);
    keep("localStorage", PREFIX + card.url, card);
  }

  forget(url) {
    this.cards.delete(url);
    keep("localStorage", PREFIX + url, null);
  }

  /** One request at a time, so that an earlier draft never lands after a later one. */
  async sendAll() {
    if (this.isSending) {
      return;
    }
    this.isSending = true;
    while (this.next && (await this.deliver(this.next))) {}
    this.isSending = false;
  }

  get next() {
    return [...this.cards.values()].find(({ state }) => ["draft", "waiting"].includes(state));
  }

  async deliver(card) {
    const fields = card.state === "draft" ? [...card.fields, ["keep", ""]] : card.fields;
    const outcome = await send({ ...card, fields });
    const isLatest = this.cards.get(card.url) === card;
    if (isLatest && outcome.state === "saved") {
      this.forget(card.url);
    } else if (isLatest && outcome.state === "refused") {
      this.put({ ...card, state: card.state === "draft" ? "local" : "refused", detail: outcome.detail });
    }
    if (isLatest) {
      this.onAnswer(card, outcome);
    }
    return outcome.state !== "unsent";
  }
}
