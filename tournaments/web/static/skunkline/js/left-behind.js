// Shows the scores that a phone still held when it lost its player's name.

import { keep, recallAll } from "./storage.js";

const tray = document.getElementById("left-behind");
const ownerNow = document.getElementById("outbox")?.dataset.owner;

for (const [key, item] of recallAll("localStorage", `skunkline:${tray.dataset.event}:`)) {
  const isStillToBeSent = key.startsWith(`skunkline:${ownerNow}:`);
  if (item.summary && !item.isForASlip && !isStillToBeSent) {
    tray.append(noticeFor(key, item));
  }
}

function noticeFor(key, item) {
  const notice = tray.querySelector("template").content.firstElementChild.cloneNode(true);
  notice.querySelector("[data-summary]").textContent = item.summary;
  notice.querySelector("button").addEventListener("click", () => {
    keep("localStorage", key, null);
    notice.remove();
  });
  return notice;
}
