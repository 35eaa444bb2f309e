// Logs in through ChromeDriver and prints the next page's heading. The test defines `receipt` and
// `withFieldHandoff` above this.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const { CHROMIUM, DRIVER, PAGE, HOME } = process.env;
const driver = spawn(DRIVER, ["--port=0"], { stdio: ["ignore", "pipe", "ignore"] });
const port = await new Promise((found) =>
  createInterface(driver.stdout).on("line", (line) => {
    const started = /successfully on port (\d+)/.exec(line);
    if (started) found(started[1]);
  }),
);

async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

const args = [
  "--headless",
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

try {
  const { sessionId } = await send("POST", "/session", {
    capabilities: {
      alwaysMatch: { timeouts: { implicit: 30000 }, "goog:chromeOptions": { binary: CHROMIUM, args } },
    },
  });
  const session = `/session/${sessionId}`;
  const find = async (value) => {
    const element = await send("POST", `${session}/element`, { using: "css selector", value });
    return `${session}/element/${Object.values(element)[0]}`;
  };
  try {
    await send("POST", `${session}/url`, { url: PAGE });
    const input = await find("input");
    await withFieldHandoff(receipt, (text) => send("POST", `${input}/value`, { text }));
    await send("POST", `${await find("button")}/click`, {});
    console.log(await send("GET", `${await find("h1")}/text`));
  } finally {
    await send("DELETE", session);
  }
} finally {
  driver.kill();
  driver.stdout.destroy();
}
