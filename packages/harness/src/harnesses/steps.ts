import { storableText } from "@legwork/core";
import type { Step } from "../harness.ts";

const MAX_TEXT = 64 * 1024;
const MAX_NAME = 200;
const KEPT_EACH_END = 512 * 1024;

/** Keeps the start and the end of a long text. */
export function clip(text: string, maxLength: number): string {
  const half = Math.floor(maxLength / 2);
  if (text.length <= maxLength) return text;
  return `${text.slice(0, half)}\n[${text.length - 2 * half} characters left out]\n${text.slice(-half)}`;
}

export function mapTexts(step: Step, change: (text: string, isName: boolean) => string): Step {
  switch (step.kind) {
    case "tool-call":
      return { ...step, id: change(step.id, true), tool: change(step.tool, true), input: change(step.input, false) };
    case "tool-result":
      return { ...step, id: change(step.id, true), output: change(step.output, false) };
    default:
      return { ...step, text: change(step.text, false) };
  }
}

/** A try's transcript, fit to be stored. Of a long one it keeps the start and the end. */
export class Steps {
  readonly #head: Step[] = [];
  readonly #tail: { step: Step; size: number }[] = [];
  #headSize = 0;
  #tailSize = 0;
  #leftOut = 0;
  /** Output comes in stretches of any length, which are joined. */
  #output = "";

  readonly record = (step: Step): void => {
    if (step.kind !== "output" || this.#output.length + step.text.length > MAX_TEXT) this.#endOutput();
    if (step.kind === "output") this.#output += step.text;
    else this.#keep(step);
  };

  list(): Step[] {
    this.#endOutput();
    const gap: Step[] = this.#leftOut ? [{ kind: "output", text: `\n[${this.#leftOut} characters left out]\n` }] : [];
    return [...this.#head, ...gap, ...this.#tail.map(({ step }) => step)];
  }

  #endOutput(): void {
    if (this.#output) this.#keep({ kind: "output", text: this.#output });
    this.#output = "";
  }

  #keep(whole: Step): void {
    // The copy lets go of the whole text, which a slice would hold on to.
    const json = JSON.stringify(
      mapTexts(whole, (text, isName) => storableText(clip(text, isName ? MAX_NAME : MAX_TEXT))),
    );
    const step = JSON.parse(json) as Step;
    const size = json.length;
    if (this.#tail.length === 0 && this.#headSize + size <= KEPT_EACH_END) {
      this.#head.push(step);
      this.#headSize += size;
      return;
    }
    this.#tail.push({ step, size });
    this.#tailSize += size;
    while (this.#tailSize > KEPT_EACH_END && this.#tail.length > 1) {
      const dropped = this.#tail.shift()?.size ?? 0;
      this.#tailSize -= dropped;
      this.#leftOut += dropped;
    }
  }
}

function stepText(step: Step): string {
  switch (step.kind) {
    case "output":
      return step.text;
    case "message":
      return `[${step.role}]\n${step.text.trimEnd()}\n\n`;
    case "reasoning":
      return `[reasoning]\n${step.text.trimEnd()}\n\n`;
    case "tool-call":
      return `[call ${step.tool}]\n${step.input.trimEnd()}\n\n`;
    case "tool-result":
      return `[${step.isError ? "error" : "result"}]\n${step.output.trimEnd()}\n\n`;
  }
}

/** A transcript to be read. That of a `command:` agent is just what it printed. */
export function stepsText(steps: readonly Step[]): string {
  return steps.map(stepText).join("");
}
