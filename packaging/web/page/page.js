// What the game asks of the page. src/platform/web/browser.cpp is the other half.
import { writeFile } from "./game-files.js";

const KEEP_EVERY_MS = 500;
// With Ctrl: reload, the address bar, a bookmark, and the zoom.
const BROWSER_KEYS = ["r", "l", "d", "+", "=", "-", "0"];
// Far more than any save, and little enough for the tab's memory.
const LARGEST_UPLOAD = 64 * 1024 * 1024;

export class Page {
  filesUploaded = 0;
  #game;
  #later;
  #user;
  #hasNews = false;

  constructor(canvas) {
    this.canvas = canvas;
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // SDL would otherwise swallow these before the browser could act on them.
    addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && !event.altKey && BROWSER_KEYS.includes(event.key.toLowerCase())) {
        event.stopImmediatePropagation();
      }
    }, { capture: true });
  }

  attach(game, later, user) {
    this.#game = game;
    this.#later = later;
    this.#user = user;
    setInterval(() => document.hidden || this.keepFiles(), KEEP_EVERY_MS);
    // The browser then asks before the page is left.
    addEventListener("beforeunload", (event) => user.isFailing && event.preventDefault());
    document.addEventListener("visibilitychange", () => {
      game.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]();
    });
  }

  wake() {
    this.#hasNews = true;
  }

  takeNews() {
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    return hasNews;
  }

  present(pixels, width) {
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    this.canvas.getContext("2d", { alpha: false }).putImageData(new ImageData(bytes, width), 0, 0);
  }

  hasFetched(path) {
    return this.#later.has(path);
  }

  keepFiles() {
    return this.#user.keep();
  }

  takeStorageFailure() {
    return this.#user.takeFailure();
  }

  get isStorageFailing() {
    return this.#user.isFailing;
  }

  offerDownload(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.#game.FS.readFile(path)]));
    link.download = path.split("/").pop();
    link.click();
    URL.revokeObjectURL(link.href);
  }

  askForUpload(folder, extension) {
    const input = Object.assign(document.querySelector("input"), { accept: extension, value: "" });
    input.onchange = async () => {
      for (const file of input.files) {
        // One that is cut short here is listed as damaged, as is a file that is no save.
        const bytes = new Uint8Array(await file.slice(0, LARGEST_UPLOAD).arrayBuffer());
        writeFile(this.#game.FS, this.#freePath(folder, file.name, extension), bytes);
        this.filesUploaded++;
      }
      this.wake();
    };
    input.click();
  }

  #freePath(folder, name, extension) {
    const stem = name.replace(/\.[^.]*$/, "").replace(/^\.+/, "");
    for (let copy = 1; ; copy++) {
      const path = `${folder}/${stem}${copy > 1 ? ` ${copy}` : ""}${extension}`;
      if (!this.#game.FS.analyzePath(path).exists) {
        return path;
      }
    }
  }
}
