// Usage: node typescript-client.mjs COMMAND ARGUMENT...
// Starts that server with this process's PROTON_* variables, and prints what it answers.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, ...args] = process.argv.slice(2);
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name.startsWith("PROTON_")),
);
const errors = [];
const client = new Client({ name: "acceptance", version: "1" });
client.onerror = (error) => errors.push(error.message);

await client.connect(new StdioClientTransport({ command, args, env }));
const { tools } = await client.listTools();
const search = await client.callTool({
  name: "search_mail",
  arguments: { subject: "請求書", all_folders: true },
});
await client.close();

console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), search, errors }));
