// Usage: node play.mjs SITE LONGWATCH-CLI SCRATCH-FOLDER
// The game is a canvas, so what has happened is read from its saves, by the native command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { withChromium } from "./chromium.mjs";

const [site, cli, scratch] = process.argv.slice(2);
const MEBIBYTE = 2 ** 20;
const USUAL = { locale: "en", viewport: { width: 1280, height: 720 } };
const AT = { continue: [305, 405], loadGame: [305, 454], moscow: [585, 240], download: [722, 611], upload: [616, 611] };

const inspect = (file) => JSON.parse(execFileSync(cli, ["inspect", file, "--json"]));

class Player {
  constructor(page) {
    this.page = page;
    // Playwright takes over the file dialog only some time after it is first asked to.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => assert.fail(error));
  }

  async open(address) {
    await this.page.goto(address);
    await this.page.waitForSelector("#loading", { state: "hidden", timeout: 120_000 });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.page.waitForTimeout(250);
    }
  }

  async click(name) {
    await this.page.mouse.click(...AT[name]);
    await this.page.waitForTimeout(500);
  }

  look(name) {
    return this.page.screenshot({ path: `${scratch}/${name}.png` });
  }

  // The newest save in the browser's storage whose path has this in it.
  async stored(word) {
    await this.page.waitForTimeout(1000);
    const bytes = await this.page.evaluate(async (wanted) => {
      const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
      const database = await result(indexedDB.open("longwatch"));
      const files = await result(database.transaction("files").objectStore("files").getAll());
      const saves = files.filter(({ path }) => path.endsWith(".lwsave") && path.includes(wanted));
      return [...saves.sort((a, b) => b.time - a.time)[0].bytes];
    }, word);
    writeFileSync(`${scratch}/stored.lwsave`, Uint8Array.from(bytes));
    return inspect(`${scratch}/stored.lwsave`);
  }

  async pressUntil(keys, isDone) {
    for (let tries = 0; tries < 150; tries++) {
      await this.press(...keys);
      if (isDone(await this.stored(""))) {
        return;
      }
    }
    assert.fail(`pressing ${keys} led nowhere`);
  }
}

async function reachTitle(player, address) {
  await player.open(`${address}?seed=1&from=a-link`);
  const bytes = await player.page.evaluate(() => performance.getEntries()
    .filter((entry) => !entry.name.includes("/data/")).reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0));
  console.log(`The title took ${(bytes / MEBIBYTE).toFixed(1)} MiB.`);
  assert.ok(bytes > 0 && bytes < 10 * MEBIBYTE);
}

async function fightFirstBattle(player) {
  await player.press("Enter", "Escape");
  await player.click("moscow");
  await player.press("Enter");
  await player.pressUntil(["Enter", "n", "Enter"], (save) => save.in_battle);
  await player.press("Enter", "Enter", "Enter");
  await player.look("battle");
  await player.pressUntil(["End", "Enter"], (save) => !save.in_battle);
  console.log("A first battle was fought.");
}

async function reloadAndContinue(player, address) {
  await player.press("n", "Enter", "n");
  const before = await player.stored("");
  await player.open(address);
  const left = await player.stored("");
  assert.ok(left.day > before.day, "leaving the page saves the campaign");
  await player.click("continue");
  await player.press("F5");
  assert.equal((await player.stored("-quick-")).hash, left.hash);
  await player.look("continued");
  console.log("After a reload, Continue had the same campaign.");
  return left;
}

async function downloadAndUpload(player, address, save) {
  await player.open(address);
  await player.click("loadGame");
  await player.look("saves");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("download")]);
  await download.saveAs(`${scratch}/Taken home.lwsave`);
  assert.equal(inspect(`${scratch}/Taken home.lwsave`).hash, save.hash);
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.click("upload")]);
  await chooser.setFiles(`${scratch}/Taken home.lwsave`);
  assert.equal((await player.stored("Taken home")).hash, save.hash);
  await player.look("uploaded");
  console.log("A save was downloaded and uploaded.");
}

async function waitInSecondTab(first, address) {
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(address);
  await second.page.getByText("open in another tab").waitFor({ timeout: 120_000 });
  await first.page.close();
  await second.page.waitForSelector("#loading", { state: "hidden" });
  console.log("A second tab waited until the first was closed.");
  return second;
}

async function followWindow(browser, address) {
  const player = new Player(await browser.newPage({ deviceScaleFactor: 2, viewport: { width: 900, height: 600 } }));
  await player.open(address);
  await player.page.setViewportSize({ width: 700, height: 500 });
  await player.page.waitForFunction(() => document.querySelector("canvas").width === 1400);
  await player.look("dense");
  await player.page.close();
  console.log("The picture followed the window, at twice the density.");
}

async function playWithoutStorage(browser, address) {
  const player = new Player(await (await browser.newContext(USUAL)).newPage());
  await player.page.addInitScript(() => { indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); }; });
  await player.open(address);
  await player.look("no-storage");
  // The first key closes the warning.
  await player.press("Escape", "Enter", "Escape");
  await player.click("moscow");
  await player.press("Enter", "F5");
  await player.look("unkept");
  const asked = player.page.waitForEvent("dialog");
  await player.page.close({ runBeforeUnload: true });
  await (await asked).accept();
  console.log("With no storage the game played on, and the browser asked before the tab was closed.");
}

await withChromium(site, async (browser, address) => {
  const player = new Player(await (await browser.newContext(USUAL)).newPage());
  try {
    await reachTitle(player, address);
    await fightFirstBattle(player);
    await downloadAndUpload(player, address, await reloadAndContinue(player, address));
  } finally {
    await player.look("last");
  }
  const second = await waitInSecondTab(player, address);
  assert.ok((await second.stored("Taken home")).day > 0, "saves outlive a closed tab");
  await second.page.close();
  await followWindow(browser, address);
  await playWithoutStorage(browser, address);
});
