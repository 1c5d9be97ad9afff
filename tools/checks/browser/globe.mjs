// Usage: node globe.mjs SITE LONGWATCH
import { execFileSync } from "node:child_process";
import { withChromium } from "./chromium.mjs";

const [site, game] = process.argv.slice(2);
const PAIRS = 5;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

await withChromium(site, async (browser, address) => {
  const pairs = [];
  for (let seed = 1; seed <= PAIRS; seed++) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    const report = page.waitForEvent("console", { predicate: (line) => line.text().startsWith("{"), timeout: 300_000 });
    await page.goto(`${address}?benchmark=globe&seed=${seed}`, { waitUntil: "commit" });
    const web = JSON.parse((await report).text()).median_ms;
    await page.close();
    pairs.push([web, JSON.parse(execFileSync(game, ["--benchmark=globe", `--seed=${seed}`])).median_ms]);
  }
  const ratio = median(pairs.map(([web, native]) => web / native));
  const frame = median(pairs.map(([web]) => web));
  console.log(`| The globe in Chromium at 1920x1080 against the native frame | ${ratio.toFixed(2)} times the time, ` +
              `${frame.toFixed(1)} ms | at most 3${ratio > 3 ? ": **missed**" : ""} |`);
});
