// Serves a folder on loopback with no special headers, and opens Chromium, for the scripts beside this one.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

const { chromium } = createRequire(import.meta.url)("playwright-core");

export async function withChromium(folder, work) {
  const server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder, "0"],
                       { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const port = String(await once(server.stdout, "data")).match(/port (\d+)/)[1];
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    await work(browser, `http://127.0.0.1:${port}/`).finally(() => browser.close());
  } finally {
    server.kill();
  }
}
