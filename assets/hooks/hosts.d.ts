// As much of opencode and Node.js as the plugin uses.

interface EventFields {
  sessionID?: string;
  info?: { id?: string };
  status?: { type?: string };
  error?: { name?: string };
}

interface AgentEvent {
  type: string;
  properties?: EventFields;
  data?: EventFields;
  location?: { directory?: string };
}

interface PluginContext {
  event: { subscribe(options: { signal: unknown }): AsyncIterable<AgentEvent> };
  location?: { directory?: string };
}

declare class AbortController {
  signal: unknown;
  abort(): void;
}

declare module "node:child_process" {
  interface Emitter {
    on(event: string, listener: () => void): this;
  }
  export function spawn(
    program: string,
    words: string[],
    options: { stdio: string[]; windowsHide: boolean },
  ): Emitter & { stdin: Emitter & { end(text: string): void } };
}
