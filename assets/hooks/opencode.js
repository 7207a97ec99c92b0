// Written by `perch setup opencode`. `perch setup opencode --remove` deletes it.
// It has a Perch pet show what opencode is doing, and sends nothing that you or the model wrote.

import { spawn } from "node:child_process";

const PROGRAM = "perch";
/** @type {string[]} */
const EVENTS = [];

let sending = Promise.resolve();

/**
 * @param {string | undefined} directory
 * @param {AgentEvent} event
 */
function tell(directory, { type, properties, data, location }) {
  if (!EVENTS.includes(type)) return;
  const { sessionID, info, status, error } = properties ?? data ?? {};
  const payload = JSON.stringify({
    type,
    directory: location?.directory ?? directory,
    properties: { sessionID: sessionID ?? info?.id, status: { type: status?.type }, error: { name: error?.name } },
  });
  /** @param {() => void} finished */
  const send = (finished) => {
    const hook = spawn(PROGRAM, ["hook", "opencode"], { stdio: ["pipe", "ignore", "ignore"], windowsHide: true });
    hook.on("error", finished).on("close", finished);
    hook.stdin.on("error", finished).end(payload);
  };
  // One at a time, so that they arrive in order. opencode does not wait for any.
  sending = sending.then(() => new Promise((resolve) => send(() => resolve(undefined)))).catch(() => {});
}

/** For opencode 1. @param {{ directory: string }} context */
export const Perch = async ({ directory }) => ({
  /** @param {{ event: AgentEvent }} input */
  event: async ({ event }) => tell(directory, event),
});

/** For opencode 2. @param {PluginContext} context */
function setup(context) {
  const stop = new AbortController();
  const follow = async () => {
    for await (const event of context.event.subscribe({ signal: stop.signal })) tell(context.location?.directory, event);
  };
  follow().catch(() => {});
  return () => stop.abort();
}

export default { id: "perch", server: Perch, setup };
