// Takes a step a line: `open` a link, or `type` into fields and press Enter. After each it prints
// what the page shows.
import { createInterface } from "node:readline";

const { withChromium } = await import(process.env.CHROMIUM_MODULE);
const ENTER = "\uE007";
const SHOWN = `return {
  text: document.body.innerText,
  fields: Object.fromEntries(new FormData(document.forms[0])),
  configuration: document.getElementById("configuration").textContent,
  images: document.images.length,
}`;

await withChromium(async ({ send, find }) => {
  for await (const line of createInterface(process.stdin)) {
    const { open, type } = JSON.parse(line);
    if (open) {
      await send("POST", "/url", { url: open });
      await find("form:not([hidden])");
    } else {
      for (const [name, text] of Object.entries(type)) {
        const field = await find(`[name=${name}]`);
        await send("POST", `${field}/clear`, {});
        await send("POST", `${field}/value`, { text });
      }
      await send("POST", `${await find("[type=password]")}/value`, { text: ENTER });
      await find("#report .bad, #done:not([hidden])");
    }
    console.log(JSON.stringify(await send("POST", "/execute/sync", { script: SHOWN, args: [] })));
  }
});
