// Keeps the user's saves and settings in IndexedDB. It writes only what this tab has changed, where Emscripten's own
// IDBFS would delete all that the tab has not seen.
import { writeFile } from "./game-files.js";

const HOME = "/home/web_user";
const STORE = "files";

function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("longwatch", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class UserFiles {
  #fs;
  #onFailure;
  #database;
  #hasLoaded = false;
  #stored = new Map();
  #isFailing = false;
  #failure = null;

  static async open(fs, onFailure) {
    const files = new UserFiles();
    files.#fs = fs;
    files.#onFailure = onFailure;
    await files.#load().catch((error) => files.#fail(error));
    return files;
  }

  get isFailing() {
    return this.#isFailing;
  }

  takeFailure() {
    const failure = this.#failure;
    this.#failure = null;
    return failure;
  }

  // All or nothing, so an old save is deleted only once the new one is safe.
  async keep() {
    const now = this.#list(HOME, new Map());
    const changed = [...now.keys()].filter((path) => now.get(path) !== this.#stored.get(path));
    const gone = [...this.#stored.keys()].filter((path) => !now.has(path));
    if (!this.#hasLoaded || changed.length + gone.length === 0) {
      return;
    }
    try {
      this.#database ??= await openDatabase();
      const transaction = this.#database.transaction(STORE, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      changed.forEach((path) => store.put({ path, time: now.get(path), bytes: this.#fs.readFile(path) }));
      gone.forEach((path) => store.delete(path));
      transaction.commit();
      await finished(transaction);
      this.#stored = now;
      this.#isFailing = false;
    } catch (error) {
      // The connection may have been lost.
      this.#database?.close();
      this.#database = null;
      this.#fail(error);
    }
  }

  async #load() {
    const database = await openDatabase();
    const transaction = database.transaction(STORE);
    const all = transaction.objectStore(STORE).getAll();
    await finished(transaction);
    for (const { path, time, bytes } of all.result) {
      writeFile(this.#fs, path, bytes);
      this.#fs.utime(path, time, time);
      this.#stored.set(path, time);
    }
    this.#database = database;
    this.#hasLoaded = true;
  }

  // Each file's time, by its path. Locks and unfinished writes begin with a dot.
  #list(folder, found) {
    for (const name of this.#fs.readdir(folder).filter((each) => each !== "." && each !== "..")) {
      const { mode, mtime } = this.#fs.stat(`${folder}/${name}`);
      if (this.#fs.isDir(mode)) {
        this.#list(`${folder}/${name}`, found);
      } else if (!name.startsWith(".")) {
        found.set(`${folder}/${name}`, mtime.getTime());
      }
    }
    return found;
  }

  #fail(error) {
    if (!this.#isFailing) {
      this.#isFailing = true;
      this.#failure = String(error);
      this.#onFailure();
    }
  }
}
