// Loads the game, showing how far it has come, and starts it. The address gives its flags: ?seed=7&language=de.
import { fetchOk, fetchPack, LaterFiles } from "./game-files.js";
import { Page } from "./page.js";
import { UserFiles } from "./user-files.js";

const loading = document.querySelector("#loading");
const progress = loading.querySelector("progress");
const status = loading.querySelector("p");
const query = new URLSearchParams(location.search);
// Links gather other parameters on their way.
const FLAGS = ["seed", "language", "scenario", "site", "engagement", "place", "at", "weather", "night", "benchmark"];
let words = {};

function tr(message) {
  return words[message] ?? message;
}

function showFailure(reason) {
  loading.hidden = false;
  progress.hidden = true;
  status.textContent = `${tr("Longwatch has stopped. Reload the page to try again.")}\n\n${reason}`;
}

// Two tabs would write over each other's autosaves. Only a secure page has locks.
async function waitForOtherTabs() {
  const loadingWords = status.textContent;
  const take = (options) => new Promise((answer) => {
    const hold = (lock) => (answer(lock), lock && new Promise(() => {}));
    navigator.locks.request("longwatch", options, hold).catch(answer);
  });
  if (navigator.locks && !(await take({ ifAvailable: true }))) {
    status.textContent = tr("Longwatch is open in another tab. It goes on here when that is closed.");
    await take({});
    status.textContent = loadingWords;
  }
}

async function start() {
  const contents = await (await fetchOk("contents.json")).json();
  const codes = [query.get("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  document.documentElement.lang = codes.find((code) => Object.hasOwn(contents.words, code)) ?? "en";
  words = contents.words[document.documentElement.lang];
  status.textContent = tr("Loading…");
  const { program, files } = await fetchPack(contents, (share) => { progress.value = share; });

  const complaints = [];
  const page = new Page(document.querySelector("canvas"));
  const { default: createGame } = await import("./longwatch.js");
  const game = await createGame({
    page,
    canvas: page.canvas,
    wasmBinary: program,
    printErr: (line) => { complaints.push(line); console.warn(line); },
  });
  await waitForOtherTabs();
  const onChange = () => page.wake();
  const later = new LaterFiles(game.FS, files, contents.later, onChange);
  page.attach(game, later, await UserFiles.open(game.FS, onChange));

  const flags = [...query].filter(([name]) => FLAGS.includes(name))
    .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
  if (game.callMain(flags) !== 0) {
    throw new Error(complaints.join("\n"));
  }
  loading.hidden = true;
  page.canvas.focus();
  later.fetchFolder("pictures");
}

addEventListener("error", (event) => showFailure(event.message));
start().catch((error) => showFailure(error.message ?? error));
