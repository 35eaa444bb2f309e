// Written by proton-tool, which replaces any edit. Needs only Node's own modules.
import { constants } from "node:fs";
import { readFile, unlink, writeFile } from "node:fs/promises";
import { basename } from "node:path";

const NAME = /^\d+-\d+-[0-9a-f]{8}-(?<expires>\d+)-(?<id>[0-9a-f]{32})\.secret$/;
const GONE = "This handoff has expired, or was used or released. Create another.";

/**
 * Gives a handoff's value to `use`, once among all who try, after deleting its file. What `use`
 * returns or throws could quote the value, so neither is passed on.
 *
 * @param {{handoff_id: string, file_path: string, expires_at: string}} receipt
 * @param {(value: string) => unknown} use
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
  const value = await take(receipt.file_path);
  if (Date.now() >= expires) {
    throw new Error(GONE);
  }
  try {
    await use(value);
  } catch {
    throw new Error("The handoff's callback failed. Its error is withheld, as it may quote the value.");
  }
  return { consumed: true };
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
