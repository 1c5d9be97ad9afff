// longwatch-cli, run in Chromium. Usage: node cli.mjs BUILD-FOLDER FLAG...
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { withChromium } from "./chromium.mjs";

const [build, ...flags] = process.argv.slice(2);
const after = (flag) => (flags.includes(flag) ? flags[flags.indexOf(flag) + 1] : null);
const data = ["ai", "earth", "maps", "rules", "scenarios"].flatMap((folder) =>
  readdirSync(`${build}/share/longwatch/${folder}`, { recursive: true }).map((name) => `${folder}/${name}`));
const files = [...data, "base-game.txt"].map((name) => [`/data/${name}`, `${build}/share/longwatch/${name}`])
  .concat(after("--load") ? [[after("--load"), after("--load")]] : [])
  .filter(([, source]) => statSync(source).isFile())
  .map(([path, source]) => [path, readFileSync(source).toString("base64")]);

await withChromium(build, async (browser, address) => {
  const page = await browser.newPage();
  await page.goto(address);
  const { status, lines, saved } = await page.evaluate(async ({ flags, files, save }) => {
    const lines = [];
    const print = (line) => lines.push(line);
    const cli = await (await import("./bin/longwatch-cli.js")).default({ print, printErr: print });
    for (const [path, body] of [...files, ...(save ? [[save, ""]] : [])]) {
      cli.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      cli.FS.writeFile(path, Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0)));
    }
    return { status: cli.callMain(flags), lines, saved: save ? [...cli.FS.readFile(save)] : null };
  }, { flags, files, save: after("--save") });
  console.log(lines.join("\n"));
  if (saved) {
    writeFileSync(after("--save"), Uint8Array.from(saved));
  }
  process.exitCode = status;
});
