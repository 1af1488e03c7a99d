/*
An assistant for many users, on a client generated from the server's spec. It needs Node 20.

export MEMLOFT_TOKEN=$(memloft token issue --service)
memloft serve --http &
export MEMLOFT_LLM_URL=http://localhost:11434/v1 MEMLOFT_LLM_MODEL=qwen3
cd cookbook/typescript && npm install && npm run generate && npm run build
npm start -- ana "My dog is called Biscuit."
npm start -- ana "What is my dog called?"
*/

import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./memloft.js";

type Message = components["schemas"]["Message"];

const env = process.env;
const memloft = createClient<paths>({
  baseUrl: env.MEMLOFT_URL ?? "http://127.0.0.1:8765",
  headers: { Authorization: `Bearer ${env.MEMLOFT_TOKEN}` },
});

/** The result of an operation. A refusal throws, with the server's reason. */
async function result<T>(
  call: Promise<{ data?: T; error?: { error: string }; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Error(`Memloft answered ${response.status}: ${error?.error}`);
  return data as T;
}

/** Any OpenAI-compatible endpoint. Put your own SDK's call here. */
async function complete(messages: Message[]): Promise<string> {
  const response = await fetch(`${env.MEMLOFT_LLM_URL}/chat/completions`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Authorization: `Bearer ${env.MEMLOFT_LLM_KEY ?? "none"}`,
    },
    body: JSON.stringify({ model: env.MEMLOFT_LLM_MODEL, messages }),
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}.`);
  return (await response.json()).choices[0].message.content;
}

/** Take `user` from your own sign-in, never from what is typed: the token opens any memory. */
async function converse(user: string, turns: string[]): Promise<void> {
  const session = randomUUID();
  const brief = await result(memloft.POST("/v1/brief", { body: { user } }));
  const history: Message[] = [{ role: "system", content: `Be helpful.\n\n${brief.text}`.trim() }];
  // What the model can already see, so that no recall repeats it.
  const exclude = [...brief.references];

  for (const cue of turns) {
    const recall = await result(
      memloft.POST("/v1/recall", { body: { user, session, cue, exclude } }),
    );
    history.push({ role: "user", content: `${recall.text}\n\n${cue}`.trim() });
    const answer = await complete(history);
    history.push({ role: "assistant", content: answer });
    console.log(answer);

    // With ids, sending them again after a timeout stores nothing twice.
    const messages = [
      { id: randomUUID(), role: "user", content: cue },
      { id: randomUUID(), role: "assistant", content: answer },
    ];
    await result(memloft.POST("/v1/observe", { body: { user, session, messages } }));
    exclude.push(...recall.references, ...messages.map((message) => message.id));
  }
}

const [user, ...turns] = process.argv.slice(2);
await converse(user, turns);
