import { call, callPage, ifKept } from "./api.js";
import { shortened } from "./format.js";

export function titleOf(conversation) {
  if (conversation.session === null) return "Messages outside a conversation";
  return conversation.title ?? shortened(conversation.opening, 80);
}

/** The address of a conversation, opened at this entry's message. */
export function placeOf(id) {
  return `#conversations/${id}`;
}

/** The message that an entry is or was drawn from, and its conversation. Null if it has none. */
export async function sourceOf(id) {
  const [message] = await call("around", { id, before: 0, after: 0 });
  if (message.kind !== "message" && !message.session) return null;
  const conversation = await ifKept(callPage("conversation", { id: message.id }));
  return conversation ? { message, conversation } : null;
}
