/** As in a browser, the stored names are the object's own keys. */
class WebStorage {
  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, text) {
    this[name] = String(text);
  }

  removeItem(name) {
    delete this[name];
  }
}

/** Give Node the places in which a browser keeps things, all empty. */
export function newBrowser() {
  const history = { state: null, replaceState: (state) => Object.assign(history, { state }) };
  const [localStorage, sessionStorage] = [new WebStorage(), new WebStorage()];
  for (const [name, value] of Object.entries({ localStorage, sessionStorage, history })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}
