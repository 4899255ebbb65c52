// Scores that the server has not yet taken. They stay on the phone until it has, or until the
// player has been told why not.

import { refresh } from "./live.js";
import { send } from "./send.js";
import { keep, recallAll } from "./storage.js";

const RETRY_EVERY = 3000;

export class Outbox {
  /** `owner` keeps each player's scores apart, should the phone change hands. */
  constructor(owner, onChange) {
    this.prefix = `skunkline:${owner}:`;
    this.onChange = onChange;
    this.items = this.load();
    this.isSending = false;
    setInterval(() => this.sendAll(), RETRY_EVERY);
  }

  add(parcel, summary) {
    const item = { ...parcel, summary, madeAt: Date.now() };
    this.items.push(item);
    this.retry(item);
  }

  /** In its place in the queue, and under its summary. */
  replace(item, parcel) {
    const successor = { ...parcel, summary: item.summary, madeAt: item.madeAt };
    this.items.splice(this.items.indexOf(item), 0, successor);
    this.remove(item);
    this.retry(successor);
  }

  retry(item) {
    this.change(item, { state: "sending" });
    this.sendAll();
  }

  remove(item) {
    this.items = this.items.filter((other) => other !== item);
    keep("localStorage", this.prefix + item.key, null);
    this.onChange();
  }

  get waiting() {
    return this.items.filter((item) => item.state !== "refused");
  }

  /** In the order entered, so that a change of mind is never overtaken by what it replaced. */
  async sendAll() {
    if (this.isSending) {
      return;
    }
    this.isSending = true;
    while (this.waiting.length > 0 && (await this.deliver(this.waiting[0]))) {}
    this.isSending = false;
  }

  async deliver(item) {
    const outcome = await send(item);
    if (outcome.state === "unsent") {
      this.waiting.forEach((each) => this.change(each, outcome));
      return false;
    }
    if (outcome.state === "refused" && item.summary) {
      this.change(item, outcome);
      await refresh();
      return true;
    }
    // Until the page shows the saved score, the item keeps that game from being asked for again.
    const isShown = await refresh();
    if (isShown) {
      this.remove(item);
    }
    return isShown;
  }

  change(item, outcome) {
    if (item.state !== outcome.state && this.items.includes(item)) {
      Object.assign(item, outcome);
      keep("localStorage", this.prefix + item.key, item);
      this.onChange();
    }
  }

  /** Where a browser forbids storage, scores are still kept for as long as the page is open. */
  load() {
    const items = recallAll("localStorage", this.prefix).map(([, item]) => item);
    return items.sort((one, other) => one.madeAt - other.madeAt);
  }
}
