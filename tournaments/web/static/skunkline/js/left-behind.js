// Shows the scores that a phone still held when it lost its player's name.

import { keep, recallAll } from "./storage.js";

const tray = document.getElementById("left-behind");

for (const [key, item] of recallAll("localStorage", `skunkline:${tray.dataset.event}:`)) {
  if (item.summary && !item.isForASlip) {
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
