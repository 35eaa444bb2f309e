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

const QUIET_MILLIS = 20_000;
let command;

/** What the form shows. A box that is not ticked has an answer too. */
function shown() {
  return { PROTON_APPROVAL: "off", PROTON_CACHE_ON_DISK: "", ...Object.fromEntries(new FormData(form)) };
}

function note(kind, title, text) {
  const box = Object.assign(document.createElement("p"), { className: `note ${kind}` });
  box.append(Object.assign(document.createElement("b"), { textContent: title }), " ", text);
  return box;
}

function verdicts({ imapProblem, smtpProblem }) {
  return [["IMAP", imapProblem], ["SMTP", smtpProblem]].map(([server, problem]) =>
    problem ? note("bad", `${server} failed.`, problem) : note("good", `${server} works.`, "The login was accepted."),
  );
}

function fill({ answers, passwordStored, profile }) {
  const typed = JSON.parse(sessionStorage.getItem(location.pathname)) ?? {};
  const { PROTON_APPROVAL: approval, PROTON_CACHE_ON_DISK: cache, ...others } = { ...answers, ...typed };
  fields.PROTON_CACHE_ON_DISK.checked = cache !== "";
  for (const [name, value] of Object.entries(others)) fields[name].value = value;
  fields.PROTON_APPROVAL.checked = approval !== "off";
  if (Object.hasOwn(OTHER_APPROVALS, answers.PROTON_APPROVAL)) {
    fields.PROTON_APPROVAL.value = answers.PROTON_APPROVAL;
    byId("approval-label").textContent = OTHER_APPROVALS[answers.PROTON_APPROVAL];
  }
  byId("profile").textContent = `profile ${profile}`;
  byId("profile").hidden = !profile;

  const explain = () => {
    const user = fields.PROTON_USER.value.trim();
    byId("user-hint").textContent = user && !user.includes("@") ? "This is not an address. Bridge’s username is one." : "";
    const same = OWNER.every((name) => fields[name].value.trim().toLowerCase() === answers[name].toLowerCase());
    byId("password-hint").textContent =
      passwordStored && same
        ? "Leave it empty to keep the stored password."
        : "Bridge’s password, not your Proton account’s.";
  };
  form.addEventListener("input", explain);
  explain();
  form.hidden = false;
  fields.PROTON_USER.focus();
}

function refuse({ field, problem, result }) {
  report.replaceChildren(
    ...(result ? verdicts(result) : [note("bad", "", problem)]),
    Object.assign(document.createElement("p"), { className: "hint", textContent: "Nothing was saved." }),
  );
  const faulty = field && form.querySelector(`[name="${field}"]`);
  if (faulty) {
    faulty.setAttribute("aria-invalid", "true");
    const beside = Object.assign(document.createElement("span"), { className: "fault", textContent: problem });
    beside.id = "fault";
    faulty.setAttribute("aria-errormessage", beside.id);
    (faulty.closest(".server") ?? faulty.closest("label")).append(beside);
    faulty.focus();
  } else {
    report.focus();
    save.scrollIntoView({ block: "nearest" });
  }
}

function finish({ result, ending }) {
  form.remove();
  sessionStorage.clear();
  byId("done-title").textContent = result.storeProblem
    ? "Saved, but not the password"
    : result.imapProblem || result.smtpProblem
      ? "Saved, without a working login"
      : "Your mail is connected";
  byId("summary").textContent = ending.summary;
  byId("done-report").replaceChildren(...verdicts(result), ...ending.warnings.map((text) => note("warn", "", text)));
  byId("prompt").textContent = ending.prompt;
  byId("configuration").textContent = ending.configuration;
  byId("done").hidden = false;
  byId("done-title").focus();
  scrollTo(0, 0);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (save.ariaDisabled === "true") return;
  for (const old of form.querySelectorAll(".fault")) old.remove();
  for (const old of form.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
  const answers = shown();
  // Locked, so that what is saved is what the page shows.
  const lock = (locked) => {
    save.ariaDisabled = String(locked);
    for (const control of form.querySelectorAll("input, select, textarea")) control.disabled = locked;
  };
  lock(true);
  report.replaceChildren(note("busy", "Testing IMAP and SMTP.", "A wrong port can take ten seconds to show."));
  save.scrollIntoView({ block: "nearest" });
  const attempt = await fetch("save", { method: "POST", body: JSON.stringify(answers) })
    .then((response) => response.json())
    .catch(() => null);
  lock(false);
  if (attempt) {
    (attempt.ending ? finish : refuse)(attempt);
  } else {
    report.replaceChildren(
      note("bad", "Setup is no longer running.", `Its terminal says whether anything was saved. To start again, run ${command}`),
    );
  }
});

let lastHeard = -QUIET_MILLIS;
for (const kind of ["input", "change"]) {
  form.addEventListener(kind, () => {
    // For a reload or Back. Browsers may write this to disk, so the password stays out.
    const { PROTON_BRIDGE_PASSWORD, ...typed } = shown();
    sessionStorage.setItem(location.pathname, JSON.stringify(typed));
    if (performance.now() - lastHeard > QUIET_MILLIS) {
      lastHeard = performance.now();
      fetch("typing", { method: "POST" }).catch(() => {});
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

const start = await (await fetch("start")).json();
command = start.command;
(start.ending ? finish : fill)(start);
