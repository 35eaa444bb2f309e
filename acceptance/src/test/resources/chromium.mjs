// Drives headless Chromium through ChromeDriver.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const { CHROMIUM, DRIVER, HOME } = process.env;

const args = [
  "--headless",
  "--window-size=1000,800",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  `--user-data-dir=${HOME}/profile`,
  // Chromium does not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Gives `work` a browser: `send` for a WebDriver command, and `find` for an element's path. */
export async function withChromium(work) {
  const driver = spawn(DRIVER, ["--port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  const port = await new Promise((found) =>
    createInterface(driver.stdout).on("line", (line) => {
      const started = /successfully on port (\d+)/.exec(line);
      if (started) found(started[1]);
    }),
  );

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }

  try {
    const { sessionId } = await request("POST", "/session", {
      capabilities: {
        alwaysMatch: { timeouts: { implicit: 30000 }, "goog:chromeOptions": { binary: CHROMIUM, args } },
      },
    });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    const find = async (value) =>
      `/element/${Object.values(await send("POST", "/element", { using: "css selector", value }))[0]}`;
    try {
      await work({ send, find });
    } finally {
      await send("DELETE", "");
    }
  } finally {
    driver.kill();
    driver.stdout.destroy();
  }
}
