// Written by proton-tool, which replaces any edit. Needs only Node's own modules.
import { constants } from "node:fs";
import { readFile, unlink, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const NAME = /^\d+-\d+-[0-9a-f]{8}-(?<expires>\d+)-(?<id>[0-9a-f]{32})(?<form>|\.code|\.fields)\.secret$/;
// A code with less time left would be dead before a form is sent.
const LEAST_MILLIS = 3000;
const GONE = "This handoff has expired, or was used or released. Create another.";

/**
 * Gives a handoff's value to `use`, once among all who try, after deleting its file. What `use`
 * returns or throws could quote the value, so neither is passed on. A handoff made with `fields`
 * gives one object, with each value under its field's name.
 *
 * @param {{handoff_id: string, file_path: string, expires_at: string}} receipt
 * @param {(value: string | Record<string, string>) => unknown} use
 * @returns {Promise<{consumed: true}>}
 */
export async function withFieldHandoff(receipt, use) {
  // A forged receipt must not read and delete some other file.
  const name = NAME.exec(basename(String(receipt?.file_path)))?.groups;
  const expires = Math.min(Number(name?.expires), Date.parse(receipt?.expires_at));
  if (Number.isNaN(expires) || name.id !== receipt.handoff_id) {
    throw new Error("This is not a handoff's receipt. Pass it on unchanged.");
  }
  if (typeof use !== "function") {
    throw new Error("withFieldHandoff takes a receipt and a function.");
  }
  const content = await take(receipt.file_path);
  if (Date.now() >= expires) {
    throw new Error(GONE);
  }
  const values = name.form ? await open(content) : [["", content]];
  try {
    await use(name.form === ".fields" ? Object.fromEntries(values) : values[0][1]);
  } catch {
    throw new Error("The handoff's callback failed. Its error is withheld, as it may quote the value.");
  }
  return { consumed: true };
}

// A TOTP field holds the code of each period until the handoff ends.
async function open(content) {
  let fields;
  try {
    fields = JSON.parse(content);
  } catch {
    throw new Error(GONE);
  }
  const start = Date.now();
  const left = fields.filter((field) => field.codes).map(({ period }) => period * 1000 - (start % (period * 1000)));
  const wait = Math.max(0, ...left.filter((millis) => millis < LEAST_MILLIS));
  await sleep(wait);
  const now = Math.max(Date.now(), start + wait);
  return fields.map(({ name, value, codes, period, first }) => {
    const current = codes ? codes[Math.floor(now / (period * 1000)) - first] : value;
    if (current === undefined) throw new Error(GONE);
    return [name, current];
  });
}

async function take(file) {
  const claim = `${file}.claim`;
  try {
    // Unlike a rename on Windows, creating a file succeeds for exactly one of those who try.
    await writeFile(claim, "", { flag: "wx", mode: 0o600 });
    try {
      const flag = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0);
      return await readFile(file, { encoding: "utf8", flag });
    } finally {
      await remove(file);
      await remove(claim);
    }
  } catch (error) {
    throw new Error(
      error.code === "EEXIST" || error.code === "ENOENT"
        ? GONE
        : "The handoff's file could not be read and deleted. Release it and create another.",
    );
  }
}

async function remove(file) {
  try {
    await unlink(file);
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
  }
}
