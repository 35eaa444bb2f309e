// Usage: node typescript-client.mjs VERSION APPROVES COMMAND ARGUMENT...
// Starts that server with this process's PROTON_* variables, and prints what it answers.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [version, approves, command, ...args] = process.argv.slice(2);
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.startsWith("PROTON_")),
);
const pinned =
  version >= "2026"
    ? { versionNegotiation: { mode: { pin: version } } }
    : { versionNegotiation: { mode: "legacy" }, supportedProtocolVersions: [version] };
const client = new Client(
  { name: "acceptance", version: "1" },
  { capabilities: { elicitation: {} }, ...pinned },
);
const errors = [];
const questions = [];
client.onerror = (error) => errors.push(error.message);
client.setRequestHandler("elicitation/create", async ({ params }) => {
  questions.push(params.message);
  return approves === "true" ? { action: "accept", content: { approve: true } } : { action: "decline" };
});
const call = (name, given) => client.callTool({ name, arguments: given });
const names = (list) => list.map(({ name }) => name);

await client.connect(new StdioClientTransport({ command, args, env }));
const seen = {
  version: client.getNegotiatedProtocolVersion(),
  tools: names((await client.listTools()).tools),
  prompts: names((await client.listPrompts()).prompts),
  prompt: await client.getPrompt({ name: "triage" }),
  search: await call("search_mail", { subject: "請求書", all_folders: true }),
  send: await call("send", { to: "grace@else.example", subject: "Lunch", body: "At noon?", confirmed: true }),
};
await client.close();

console.log(JSON.stringify({ ...seen, questions, errors }));
