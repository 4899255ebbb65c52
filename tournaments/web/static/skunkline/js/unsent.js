// What the player sees of a score that has not been saved, and what they can do about it.

// Refusals that another try can get past, once the phone is connected or the table has caught up.
const MAY_PASS = ["forbidden", "private", "expired_form", "call_open", "out_of_order", "not_ready"];

export function noticeFor(item, outbox) {
  const notice = document.getElementById(kindOf(item)).content.cloneNode(true);
  const onTap = (button, action) => notice.querySelector(button)?.addEventListener("click", action);
  notice.querySelector("[data-summary]").textContent = item.summary;
  notice.querySelector("[data-detail]")?.append(item.detail);
  notice.querySelector(MAY_PASS.includes(item.code) ? "[data-lasting]" : "[data-retry]")?.remove();
  onTap("[data-dismiss]", () => outbox.remove(item));
  onTap("[data-retry]", () => outbox.retry(item));
  onTap("[data-slip]", () => outbox.replace(item, takingBack(item)));
  return notice;
}

function kindOf({ state, code, isForASlip }) {
  if (isForASlip) {
    return state === "refused" ? "not-taken-back" : "taking-back";
  }
  return state === "refused" && code === "settled" ? "objected" : state;
}

/** The score may have arrived though its reply did not, so it is not enough to drop it here. */
function takingBack(item) {
  return {
    key: `${item.key}-slip`,
    url: item.takeBackAt ?? document.getElementById("outbox").dataset.callBack,
    fields: { sent_as: item.key },
    isForASlip: true,
    isForAGame: Boolean(item.takeBackAt),
  };
}
