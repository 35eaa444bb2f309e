// Takes a step a line: `open` a link, `type` into fields and press Enter, only `fill` them, `click`,
// `go` back or refresh, or `submit` and click while the test runs. After each it prints what the
// page shows.
import { createInterface } from "node:readline";

const { withChromium } = await import(process.env.CHROMIUM_MODULE);
const ENTER = "\uE007";
const SHOWN = `return {
  text: document.body.innerText,
  fields: Object.fromEntries([...document.querySelectorAll("input, select, textarea")]
    .filter((field) => field.checked || !/radio|checkbox/.test(field.type))
    .map((field) => [field.name, field.value])),
  configuration: document.getElementById("configuration").textContent,
  images: document.images.length,
  requests: performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()),
}`;

await withChromium(async ({ send, find }) => {
  const form = () => find("form:not([hidden])");
  const click = async (selector) => send("POST", `${await find(selector)}/click`, {});
  const enter = async () => send("POST", `${await find("[type=password]")}/value`, { text: ENTER });
  const verdict = () => find("#report .bad, #done:not([hidden])");
  const steps = {
    click,
    verdict,
    open: (url) => send("POST", "/url", { url }).then(form),
    async go(way) {
      if (way === "back") await send("POST", "/url", { url: "about:blank" });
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
    submit: (selector) => enter().then(() => click(selector)),
  };
  for await (const line of createInterface(process.stdin)) {
    const [[step, argument]] = Object.entries(JSON.parse(line));
    await steps[step](argument);
    console.log(JSON.stringify(await send("POST", "/execute/sync", { script: SHOWN, args: [] })));
  }
});
