// Whatever was typed or came from a server is set with textContent, never as HTML.
const byId = (id) => document.getElementById(id);
const form = byId("form");
const fields = form.elements;
const report = byId("report");
const save = byId("save");
const SECURITY_BY_PORT = { 993: "ssl", 465: "ssl", 143: "starttls", 587: "starttls" };
const OWNER = ["PROTON_USER", "PROTON_IMAP_HOST", "PROTON_IMAP_PORT", "PROTON_SMTP_HOST", "PROTON_SMTP_PORT"];
const OTHER_APPROVALS = {
  all: "Ask me before any mail is sent",
  "new-recipients": "Ask me before mail goes to someone I have never written to",
};

const HIDDEN = "PROTON_HIDDEN_FOLDERS";
const PASSWORD_HINTS = {
  STORE: "Leave it empty to keep the stored password.",
  REFUSED: "The stored password was refused. Type the one that Bridge shows now.",
  ENVIRONMENT: "Leave it empty to use your shell’s PROTON_BRIDGE_PASSWORD.",
  LOST: "The credential store no longer has it. Type Bridge’s password again.",
  OUT_OF_REACH: "The credential store is locked or not running, so the stored one cannot be read.",
};
const QUIET_MILLIS = 20_000;

let command;
/** The answers before the owner changed any. Only what differs from them is saved. */
let shown;
let passwordSource;
/** The names that are ticked, and what each name that could be would hide. */
let hidden = new Set();
let hideChoices = [];

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

const note = ({ kind, title = "", text }) =>
  element("p", { className: `note ${kind}` }, element("b", {}, title), " ", text);

const tick = (box, text, remark = "") =>
  element("label", { className: "choice" }, box, element("span", {}, text, element("small", {}, remark)));

/** If setup has gone, the answer is a refusal that says so. */
function ask(path, body = {}, options = {}) {
  return fetch(path, { method: "POST", body: JSON.stringify(body), ...options })
    .then((response) => response.json())
    .catch(() => ({
      notes: [{
        kind: "bad",
        title: "Setup is no longer running.",
        text: `Its terminal says whether anything was saved. To start again, run ${command}`,
      }],
    }));
}

/** A box that is not ticked has an answer too. */
function answers() {
  const typed = Object.fromEntries(new FormData(form));
  return { PROTON_APPROVAL: "off", PROTON_CACHE_ON_DISK: "", ...typed, [HIDDEN]: [...hidden] };
}

function withoutPasswords({ PROTON_BRIDGE_PASSWORD, PROTON_SMTP_PASSWORD, ...others }) {
  return others;
}

function explain() {
  const user = fields.PROTON_USER.value.trim();
  byId("user-hint").textContent = user && !user.includes("@") ? "This is not an address. Bridge’s username is one." : "";
  const applies = passwordSource === "ENVIRONMENT" || isTheShownAccount();
  byId("password-hint").textContent =
    (applies && PASSWORD_HINTS[passwordSource]) || "Bridge’s password, not your Proton account’s.";
}

function isTheShownAccount() {
  return OWNER.every((name) => fields[name].value.trim().toLowerCase() === shown[name].toLowerCase());
}

function showFolders() {
  const unlisted = [...hidden].filter((name) => !hideChoices.some((choice) => choice.name === name));
  const rows = [...unlisted.map((name) => ({ name, hides: [name] })), ...hideChoices].map(({ name, hides }) => {
    const box = element("input", { type: "checkbox", value: name });
    box.addEventListener("input", () => {
      hidden[box.checked ? "add" : "delete"](name);
      mark();
    });
    return { name, hides, box, label: tick(box, name) };
  });
  const mark = () => {
    const ticked = rows.filter(({ name }) => hidden.has(name));
    for (const { name, hides, box, label } of rows) {
      const above = !hidden.has(name) && ticked.find((other) => other.hides.includes(name));
      box.checked = hidden.has(name) || Boolean(above);
      box.disabled = Boolean(above);
      label.querySelector("small").textContent = above
        ? `Hidden with ${above.name}`
        : hides.length ? "" : "It matches nothing, so no mail is shown. Untick it.";
    }
  };
  mark();
  byId("folders").replaceChildren(...rows.map(({ label }) => label));
}

async function listFolders() {
  byId("list-hint").textContent = "Logging in…";
  const { choices, notes } = await ask("folders", { shown, answers: answers() });
  if (!form.isConnected) return;
  byId("list-hint").textContent = choices ? "" : notes[0].text;
  byId("list").hidden = Boolean(choices);
  hideChoices = choices ?? [];
  showFolders();
}

async function fill(start) {
  ({ shown, command } = start);
  const { PROTON_APPROVAL: approval, PROTON_CACHE_ON_DISK: cache, [HIDDEN]: names, ...others } = start.answers;
  for (const [name, value] of Object.entries(others)) fields[name].value = value;
  fields.PROTON_CACHE_ON_DISK.checked = cache !== "";
  fields.PROTON_APPROVAL.checked = approval !== "off";
  if (Object.hasOwn(OTHER_APPROVALS, shown.PROTON_APPROVAL)) {
    fields.PROTON_APPROVAL.value = shown.PROTON_APPROVAL;
    byId("approval-label").textContent = OTHER_APPROVALS[shown.PROTON_APPROVAL];
  }
  hidden = new Set(names);
  showFolders();
  byId("profile").textContent = `profile ${start.profile}`;
  byId("profile").hidden = !start.profile;
  explain();
  form.hidden = false;
  fields.PROTON_USER.focus();

  if (start.submitted) await test(ask("verdict"));
  if (!form.isConnected) return;
  passwordSource = await ask("password");
  if (!form.isConnected) return;
  explain();
  // Unasked, only a stored password is sent, and only to the server that it was stored for.
  if (passwordSource === "STORE" && isTheShownAccount() && !fields.PROTON_BRIDGE_PASSWORD.value && !isTesting()) {
    await listFolders();
  }
  form.dataset.ready = "";
}

const isTesting = () => save.ariaDisabled === "true";

/** The form is locked meanwhile, so that what is saved is what it shows. */
async function test(verdict) {
  const lock = (locked) => {
    save.ariaDisabled = String(locked);
    for (const section of form.querySelectorAll("section")) section.inert = locked;
  };
  for (const old of form.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
  lock(true);
  byId("bottom").before(report);
  report.replaceChildren(
    note({ kind: "busy", title: "Testing IMAP and SMTP.", text: "A wrong port can take ten seconds to show." }),
  );
  save.scrollIntoView({ block: "nearest" });
  const attempt = await verdict;
  lock(false);
  (attempt.ending ? finish : refuse)(attempt);
  return attempt;
}

/** The cause stands directly below the field that is to be corrected. */
function refuse({ field, notes, outcome = "" }) {
  report.replaceChildren(...notes.map(note), element("p", { className: "hint" }, outcome));
  if (field === "PROTON_SMTP_PASSWORD") byId("smtp-password").hidden = false;
  const faulty = field && form.querySelector(`[name="${field}"]`);
  faulty?.closest("[data-report]")?.after(report);
  faulty?.setAttribute("aria-invalid", "true");
  faulty?.setAttribute("aria-errormessage", report.id);
  (faulty || report).focus({ preventScroll: true });
  report.scrollIntoView({ block: "center" });
}

function finish({ ending }) {
  form.remove();
  sessionStorage.clear();
  byId("done-title").textContent = ending.title;
  byId("summary").textContent = ending.summary;
  byId("done-report").replaceChildren(...ending.notes.map(note));
  byId("offered").replaceChildren(...ending.offers.map(offered));
  byId("offers").hidden = !ending.offers.length;
  byId("stopped").hidden = !byId("offers").hidden;
  byId("prompt").textContent = ending.prompt;
  byId("configuration").textContent = ending.configuration;
  byId("done").hidden = false;
  byId("done-title").focus();
  scrollTo(0, 0);
}

function offered({ title, explanation, choices }) {
  const ticks = choices.map((value) => tick(element("input", { type: "checkbox", value }), value));
  return element("fieldset", {},
    element("legend", {}, element("h2", {}, title)),
    element("p", { className: "hint" }, explanation),
    element("div", { className: "ticks" }, ...ticks));
}

byId("finish").addEventListener("click", async () => {
  const chosen = [...byId("offered").children].map((offer) =>
    [...offer.querySelectorAll(":checked")].map((box) => box.value));
  byId("offers").hidden = true;
  const attempt = await ask("finish", chosen);
  if (attempt.ending) finish(attempt);
  else byId("done-report").append(...attempt.notes.map(note));
});

// Leaving declines the offers, so that the terminal does not go on waiting.
addEventListener("pagehide", () => {
  if (!byId("offers").hidden) ask("finish", [], { keepalive: true });
});

/** For a reload or Back. Browsers may write this to disk, so the passwords stay out. */
function remember() {
  sessionStorage.setItem(location.pathname, JSON.stringify({ shown, answers: withoutPasswords(answers()) }));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isTesting()) return;
  const sent = answers();
  const { saved, field } = await test(ask("save", { shown, answers: sent }));
  if (saved) {
    shown = withoutPasswords(sent);
    if (passwordSource === "STORE" && field === "PROTON_BRIDGE_PASSWORD") passwordSource = "REFUSED";
    explain();
    remember();
  }
});

byId("list").addEventListener("click", listFolders);

let lastHeard = -QUIET_MILLIS;
for (const kind of ["input", "change"]) {
  form.addEventListener(kind, ({ target }) => {
    explain();
    remember();
    // Another account has other folders.
    if (OWNER.includes(target.name)) byId("list").hidden = false;
    if (performance.now() - lastHeard > QUIET_MILLIS) {
      lastHeard = performance.now();
      ask("typing");
    }
  });
}

for (const server of ["PROTON_IMAP", "PROTON_SMTP"]) {
  fields[`${server}_PORT`].addEventListener("change", ({ target }) => {
    const security = fields[`${server}_SECURITY`];
    security.value = SECURITY_BY_PORT[Number(target.value)] ?? security.value;
  });
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const source = byId(button.dataset.copy);
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(source);
      button.textContent = "Selected: copy it now";
    }
    setTimeout(() => (button.textContent = label), 2500);
  });
}

const start = await ask("start", JSON.parse(sessionStorage.getItem(location.pathname)) ?? {});
if (start.answers) await fill(start);
else form.replaceWith(...start.notes.map(note));
