// The game's own files, which `bundle` has laid out: one pack for the title, and the rest when they are wanted.

const DATA = "/data/";
const RETRY_MS = 5000;

// The address is from this script's folder.
export async function fetchOk(address) {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) {
    throw new Error(`${address}: ${response.status} ${response.statusText}`);
  }
  return response;
}

export async function fetchPack(contents, onProgress) {
  let received = 0;
  const count = new TransformStream({
    transform(chunk, next) {
      onProgress((received += chunk.length) / contents.packBytes);
      next.enqueue(chunk);
    },
  });
  const packed = (await fetchOk("longwatch.pack")).body.pipeThrough(count);
  const bytes = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let end = 0;
  const take = (size) => new Uint8Array(bytes.slice(end, (end += size)));
  return { program: take(contents.programBytes), files: contents.first.map(([name, size]) => [name, take(size)]) };
}

export function writeFile(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes, { canOwn: true });
}

export class LaterFiles {
  #fs;
  #onArrival;
  #missing;
  #coming = new Set();

  // Those that are still to come are there as empty files, so that the game can list them.
  constructor(fs, first, later, onArrival) {
    this.#fs = fs;
    this.#onArrival = onArrival;
    this.#missing = new Set(later.map((name) => DATA + name));
    for (const [name, bytes] of [...first, ...later.map((name) => [name, ""])]) {
      writeFile(fs, DATA + name, bytes);
    }
  }

  // A file, or all of a folder.
  has(path) {
    const wanted = this.#missingAt(path);
    wanted.forEach((each) => this.#fetch(each));
    return wanted.length === 0;
  }

  // One at a time, so that what a screen asks for need not queue.
  async fetchFolder(folder) {
    for (const path of this.#missingAt(DATA + folder)) {
      await this.#fetch(path);
    }
  }

  #missingAt(path) {
    return [...this.#missing].filter((each) => each === path || each.startsWith(`${path}/`));
  }

  async #fetch(path) {
    if (!this.#missing.has(path) || this.#coming.has(path)) {
      return;
    }
    this.#coming.add(path);
    try {
      writeFile(this.#fs, path, new Uint8Array(await (await fetchOk(`.${path}`)).arrayBuffer()));
      this.#missing.delete(path);
    } catch (error) {
      console.warn(error.message);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    this.#coming.delete(path);
    this.#onArrival();
  }
}
