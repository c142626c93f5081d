import type { ModelMessage, ToolResultPart } from "ai";

const REMOVED = "[Removed to make room. Run it again if you need it.]";

/** What the builtin harness shows its model. It can give way where a provider refuses it. */
export class Conversation {
  readonly messages: ModelMessage[];

  constructor(request: string) {
    this.messages = [{ role: "user", content: request }];
  }

  /** Whether there was an image to take out. */
  dropImages(note: string, which: "latest" | "all"): boolean {
    const from = which === "all" ? 0 : this.messages.length - 1;
    const shown = this.messages.slice(from).filter(({ role, content }) => role === "user" && Array.isArray(content));
    for (const message of shown) message.content = note;
    return shown.length > 0;
  }

  /** Takes out the images, or else the older half of the tools' output. Whether there was any. */
  makeRoom(): boolean {
    if (this.dropImages(REMOVED, "all")) return true;
    const long = this.messages
      .flatMap((message) => (message.role === "tool" ? message.content : []))
      .filter((part): part is ToolResultPart => part.type === "tool-result")
      .filter(({ output }) => JSON.stringify(output).length > 3 * REMOVED.length);
    for (const part of long.slice(0, Math.ceil(long.length / 2))) part.output = { type: "text", value: REMOVED };
    return long.length > 0;
  }
}
