// Keeps Python's store in IndexedDB. A job runs inside a transaction, which no other tab can enter,
// so it always sees the latest revision of everything.

const FORMAT = 1;
const STAMP = "stamp";

/** @type {(request: IDBRequest) => Promise<any>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Every write changes it, so the rows are read again only if another tab has written. */
  #stamp = /** @type {unknown} */ (null);
  trouble = "";

  /**
   * @param {string} name
   * @param {{ replace(rows: string): void, unwritten(): string, written(trouble: string): void }} store
   */
  constructor(name, store) {
    this.name = name;
    this.store = store;
  }

  /**
   * Runs the job once, whatever becomes of the storage. An error of the job's own is thrown on.
   * @param {() => void} job
   */
  async run(job) {
    let rows, done;
    try {
      ({ rows, done } = await this.#begin());
    } catch {
      this.#database = undefined;
      this.#note("blocked");
      return job();
    }
    job();
    /** @type {[string, string, unknown][]} */
    const changes = JSON.parse(this.store.unwritten());
    try {
      for (const [kind, topic, kept] of changes) {
        if (kept) rows.put([kind, topic, kept], [kind, topic]);
        else rows.delete([kind, topic]);
      }
      if (changes.length) rows.put((this.#stamp = Math.random()), STAMP);
      await done;
      this.#note("");
    } catch (error) {
      this.#note(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  async #begin() {
    if (!this.#database) {
      const opening = indexedDB.open(this.name, FORMAT);
      opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
      const database = (this.#database = await resultOf(opening));
      database.onversionchange = () => database.close();
    }
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction("kept", "readwrite", { durability: "relaxed" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    done.catch(() => {});
    const rows = transaction.objectStore("kept");
    const stamp = await resultOf(rows.get(STAMP));
    if (stamp !== this.#stamp) this.store.replace(JSON.stringify((await resultOf(rows.getAll())).filter(Array.isArray)));
    this.#stamp = stamp;
    return { rows, done };
  }

  /** @param {string} trouble */
  #note(trouble) {
    this.store.written((this.trouble = trouble));
  }
}
