// The user's recent texts. Each has a key of its own, so that tabs never overwrite each other.
/** @import { Shelf } from "./shelf.js" */
/** @import { Board } from "./types.js" */

const KEY = "draft:";
const MOST_DRAFTS = 15;

/** @typedef {{id: string, text: string, title: string, saved: number, board?: Board}} Draft */

export const newDraftId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export class Drafts {
  #shelf;
  /**
   * What the shelf refused, kept for as long as the page is open.
   * @type {Map<string, Draft>}
   */
  #unshelved = new Map();

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @type {(id: string) => Draft | undefined} */
  get = (id) => {
    const draft = this.#unshelved.get(id) ?? this.#shelf.read(KEY + id);
    return typeof draft?.text === "string" ? { ...draft, id } : undefined;
  };

  /** Newest first, and each text once. */
  recent() {
    return this.#all().filter(
      ({ text }, at, all) => text.trim() && all.findIndex((other) => other.text === text) === at,
    );
  }

  /**
   * @param {Draft} draft
   * @returns {boolean} whether it will outlast the page
   */
  save(draft) {
    const { id, ...value } = draft;
    const known = this.#unshelved.delete(id) || this.#shelf.keys(KEY + id).length > 0;
    const stored = this.#shelf.write(KEY + id, value);
    if (!stored) this.#unshelved.set(id, draft);
    if (!known) this.#prune(id);
    return stored;
  }

  #all() {
    const shelved = this.#shelf.keys(KEY).map((key) => key.slice(KEY.length));
    const ids = new Set([...this.#unshelved.keys(), ...shelved]);
    return [...ids]
      .flatMap((id) => this.get(id) ?? [])
      .sort((one, other) => other.saved - one.saved);
  }

  /** @param {string} newest */
  #prune(newest) {
    const kept = new Set([
      newest,
      ...this.recent()
        .slice(0, MOST_DRAFTS)
        .map(({ id }) => id),
    ]);
    for (const { id } of this.#all().filter((draft) => !kept.has(draft.id))) {
      this.#shelf.remove(KEY + id);
      this.#unshelved.delete(id);
    }
  }
}
