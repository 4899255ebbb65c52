// Values kept in the browser, which may be full, or set to keep nothing.

/** `store` is "localStorage" or "sessionStorage", by name: even looking at one can fail. */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}

/** Each key that begins with the prefix, and its value. */
export function recallAll(store, prefix) {
  try {
    const keys = Object.keys(window[store]).filter((key) => key.startsWith(prefix));
    return keys.map((key) => [key, recall(store, key)]);
  } catch {
    return [];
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
