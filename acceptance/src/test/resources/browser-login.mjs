// Logs in and prints the next page's heading. The test defines `receipt` and `withFieldHandoff`
// above this.
const { withChromium } = await import(process.env.CHROMIUM_MODULE);

await withChromium(async ({ send, find }) => {
  await send("POST", "/url", { url: process.env.PAGE });
  const input = await find("input");
  await withFieldHandoff(receipt, (text) => send("POST", `${input}/value`, { text }));
  await send("POST", `${await find("button")}/click`, {});
  console.log(await send("GET", `${await find("h1")}/text`));
});
