// The <ring-scope> element. It loads the app, and forwards its attributes and properties to it.

/** @typedef {typeof import("./app.js")} App */

// These are needed exactly when no Wasm is running to supply them.
const MESSAGES = {
  en: {
    download: "Ringscope could not be downloaded.",
    outdated: "Ringscope was updated after this page loaded. Reload the page.",
    panic: "Ringscope stopped on an internal error. Save your work, then reload the page.",
    retry: "Retry",
    save: "Save scenario",
  },
  zh: {
    download: "Ringscope 下载失败。",
    outdated: "页面加载后 Ringscope 已更新，请刷新页面。",
    panic: "Ringscope 因内部错误而停止。请先保存，再刷新页面。",
    retry: "重试",
    save: "保存场景",
  },
};

const SOURCE_ATTRIBUTES = ["scenario", "src", "lesson"];

/** @type {() => Promise<App>} */
let getApp;

/** @param {string | undefined} json */
function parseOrNull(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

// Server-side renderers import this module too, and have no DOM.
class RingScope extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...SOURCE_ATTRIBUTES, "slide", "seed"];

  #root = this.attachShadow({ mode: "open" });
  /** Shows the element's children until the figure is drawn. */
  #slot = this.#root.appendChild(document.createElement("slot"));
  /** @type {InstanceType<App["Mount"]> | undefined} */
  #mount;
  /** @type {[attribute: string, value: string]} What the page last asked to show. */
  #source = ["", ""];
  /** @type {string | undefined} The last good scenario, which outlives a detach or a panic. */
  #savedJson;
  /** @type {Map<string, string | undefined>} JSON by file name, for work that is not on screen. */
  #unsavedWork = new Map();
  /** @type {HTMLElement | undefined} */
  #alert;

  get scenario() {
    return parseOrNull(this.#mount?.getScenarioJson() ?? this.#savedJson ?? (this.#source[0] === "scenario" ? this.#source[1] : undefined));
  }

  set scenario(scenario) {
    this.#open("scenario", typeof scenario === "string" ? scenario : (JSON.stringify(scenario) ?? "null"));
  }

  get lesson() {
    return parseOrNull(this.#mount?.getLessonJson() ?? (this.#source[0] === "lesson" ? this.#source[1] : undefined));
  }

  set lesson(lesson) {
    this.#open("lesson", typeof lesson === "string" ? lesson : (JSON.stringify(lesson) ?? "null"));
  }

  get report() {
    return parseOrNull(this.#mount?.getReportJson());
  }

  /**
   * @param {string} name
   * @param {string | null} _oldValue
   * @param {string | null} value
   */
  attributeChangedCallback(name, _oldValue, value) {
    if (!SOURCE_ATTRIBUTES.includes(name)) return this.#mount?.readPositionAttribute(name);
    if (value === null && this.#source[0] !== name) return;
    const attribute = value === null ? SOURCE_ATTRIBUTES.find((other) => this.hasAttribute(other)) : name;
    this.#open(attribute ?? "", (attribute && this.getAttribute(attribute)) ?? "");
  }

  connectedCallback() {
    // A property that was set before the upgrade shadows the accessor.
    for (const name of /** @type {const} */ (["scenario", "lesson"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    if (this.#mount) this.#mount.reconnect();
    else this.#start();
  }

  disconnectedCallback() {
    // An element that is only being moved is reconnected before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#mount?.free();
      this.#mount = undefined;
    });
  }

  /**
   * @param {string} attribute
   * @param {string} value
   */
  #open(attribute, value) {
    [this.#source, this.#savedJson] = [[attribute, value], undefined];
    this.#mount?.open(attribute, value);
  }

  async #start() {
    this.#alert?.remove();
    const app = await getApp().catch((error) => {
      this.#showAlert(error.name === "OutdatedBuildError" ? "outdated" : "download", "retry", () => this.#start());
    });
    if (!app || !this.isConnected || this.#mount) return;
    const bindings = {
      onRender: () => this.#slot.remove(),
      onChange: (/** @type {string | undefined} */ json) => {
        this.#savedJson = json;
        // A listener may call back into the app, which is still on the stack.
        queueMicrotask(() => this.dispatchEvent(new Event("ringscope-change", { bubbles: true, composed: true })));
      },
      onAnswer: (/** @type {number} */ slide, /** @type {boolean} */ correct) => {
        queueMicrotask(() => this.dispatchEvent(new CustomEvent("ringscope-answer", { detail: { slide, correct }, bubbles: true, composed: true })));
      },
      onUnsavedWork: (/** @type {string} */ fileName, /** @type {string | undefined} */ json) => void this.#unsavedWork.set(fileName, json),
      onPanic: () => {
        this.#mount = undefined;
        this.#showAlert("panic", "save", () => this.#saveWork());
      },
    };
    this.#mount = new app.Mount(this, bindings, ...this.#source, this.#savedJson);
  }

  #saveWork() {
    for (const [download, json] of [["scenario.json", JSON.stringify(this.scenario ?? this.lesson)], ...this.#unsavedWork]) {
      if (json) Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([json], { type: "application/json" })), download }).click();
    }
  }

  /**
   * @param {"download" | "outdated" | "panic"} message
   * @param {"retry" | "save"} label
   * @param {() => void} onclick
   */
  #showAlert(message, label, onclick) {
    const messages = MESSAGES[/^zh/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "") ? "zh" : "en"];
    this.#alert?.remove();
    this.#alert = Object.assign(document.createElement("p"), { role: "alert", className: "fatal-error", textContent: `${messages[message]} ` });
    this.#alert.append(Object.assign(document.createElement("button"), { textContent: messages[label], onclick }));
    this.#root.prepend(this.#alert);
  }
}

/** @param {() => Promise<App>} loadApp */
export function defineElement(loadApp) {
  getApp = loadApp;
  if (globalThis.customElements && !customElements.get("ring-scope")) customElements.define("ring-scope", RingScope);
}
