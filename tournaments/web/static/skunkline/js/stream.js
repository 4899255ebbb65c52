// Listens for word that this page has changed. The stream is at the page's own address.
//
// The server names the page's version as the stream opens, whenever it changes, and every ten
// seconds besides. A phone that has lost the Wi-Fi gets no error, so silence counts as one.

import { giveUpPlace, takeOrRenewPlace } from "./stream-places.js";

const SILENT_FOR = 25000;
const OPENS_WITHIN = 8000;
const TRY_AGAIN_AFTER = 3000;

export class Stream {
  /** `onBroken` is called after each failed try, so it can poll for as long as there is no stream. */
  constructor({ onVersion, onBroken }) {
    this.onVersion = onVersion;
    this.onBroken = onBroken;
    this.source = null;
    this.timer = null;
  }

  open() {
    this.close();
    if (!takeOrRenewPlace()) {
      this.giveUp();
      return;
    }
    this.source = new EventSource(location.href);
    this.source.addEventListener("message", ({ data }) => {
      this.expectWordWithin(SILENT_FOR);
      this.onVersion(data);
      if (!takeOrRenewPlace()) {
        this.giveUp();
      }
    });
    this.source.addEventListener("error", () => this.giveUp());
    this.expectWordWithin(OPENS_WITHIN);
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
    giveUpPlace();
  }

  expectWordWithin(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.giveUp(), milliseconds);
  }

  giveUp() {
    this.close();
    this.timer = setTimeout(() => this.open(), TRY_AGAIN_AFTER);
    this.onBroken();
  }
}
