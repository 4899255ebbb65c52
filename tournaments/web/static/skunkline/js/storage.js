// Values kept in the browser, which may be full, or set to keep nothing.

/** `store` is "localStorage" or "sessionStorage", by name: even looking at one can fail. */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

/** Null forgets it. Says whether the browser did as it was asked. */
export function keep(store, key, value) {
  try {
    if (value === null) {
      window[store].removeItem(key);
    } else {
      window[store].setItem(key, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}
