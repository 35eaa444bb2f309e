// Takes a step a line: `open` a link, `type` into fields and press Enter, only `fill` them, `click`,
// `go` back or refresh, `leave`, `reload` until something shows, or `submit` and click while the
// test runs. After each it prints what the page shows.
import { createInterface } from "node:readline";

const { withChromium } = await import(process.env.CHROMIUM_MODULE);
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";
// `beside` is the report, if it and the faulty field are in the window together.
const SHOWN = `const faulty = document.querySelector("[aria-invalid]");
const report = document.getElementById("report");
const inSight = (one) => one?.getBoundingClientRect().bottom > 0 && one.getBoundingClientRect().top < innerHeight;
return {
  faulty: faulty?.name,
  beside: inSight(faulty) && inSight(report) ? report.innerText : "",
  text: document.body.innerText,
  fields: Object.fromEntries([...document.querySelectorAll("input, select, textarea")]
    .filter((field) => field.checked || !/radio|checkbox/.test(field.type))
    .map((field) => [field.name, field.value])),
  configuration: document.getElementById("configuration")?.textContent,
  images: document.images.length,
  requests: performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()),
}`;

await withChromium(async ({ send, find }) => {
  const form = () => find("form[data-ready]");
  const click = async (selector) => send("POST", `${await find(selector)}/click`, {});
  const enter = async () => send("POST", `${await find("[type=password]")}/value`, { text: ENTER });
  const verdict = () => find("#report .bad, #done:not([hidden])");
  const steps = {
    click,
    enter,
    verdict,
    reload: (selector) => send("POST", "/refresh", {}).then(() => find(selector)),
    open: (url) => send("POST", "/url", { url }).then(form),
    leave: () => send("POST", "/url", { url: "about:blank" }),
    async go(way) {
      if (way === "back") await steps.leave();
      await send("POST", `/${way}`, {}).then(form);
    },
    async fill(answers) {
      for (const [name, text] of Object.entries(answers)) {
        const field = await find(`[name=${name}]`);
        await send("POST", `${field}/clear`, {});
        await send("POST", `${field}/value`, { text });
      }
    },
    type: (answers) => steps.fill(answers).then(enter).then(verdict),
    async submit(selector) {
      await enter();
      const origin = { [ELEMENT]: (await find(selector)).split("/").pop() };
      await send("POST", "/execute/sync", { script: "arguments[0].scrollIntoView()", args: [origin] });
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...press];
      await send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
  for await (const line of createInterface(process.stdin)) {
    const [[step, argument]] = Object.entries(JSON.parse(line));
    const failure = await steps[step](argument).then(() => undefined, (error) => error.message);
    console.log(JSON.stringify({ failure, ...(await send("POST", "/execute/sync", { script: SHOWN, args: [] })) }));
  }
});
