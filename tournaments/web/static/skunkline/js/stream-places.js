// Over plain HTTP a browser has six connections to a site, for all of its windows. If streams took
// them all, nothing could be saved. So each holds a place, and a window that finds none polls.

import { keep, recallAll } from "./storage.js";

const MOST_STREAMS = 4;
const LAPSES_AFTER = 30000;
const PREFIX = "skunkline:stream:";
const OWN = `${PREFIX}${Math.random()}`;

/** Says whether there is one. It must be renewed, so that a window that has crashed loses its own. */
export function takeOrRenewPlace() {
  const others = recallAll("localStorage", PREFIX).filter(([key]) => key !== OWN);
  const lapsed = others.filter(([, renewed]) => Math.abs(Date.now() - renewed) > LAPSES_AFTER);
  lapsed.forEach(([key]) => keep("localStorage", key, null));
  if (others.length - lapsed.length >= MOST_STREAMS) {
    return false;
  }
  keep("localStorage", OWN, Date.now());
  return true;
}

export function giveUpPlace() {
  keep("localStorage", OWN, null);
}
