const KEPT_BYTES_EACH_END = 512 * 1024;

/** What a program printed. Of a long output it keeps the start and the end. */
export class Transcript {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #tailBytes = 0;
  #bytes = 0;

  add(chunk: Buffer): void {
    const room = Math.max(0, KEPT_BYTES_EACH_END - this.#bytes);
    this.#bytes += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    if (this.#tailBytes < 2 * KEPT_BYTES_EACH_END) return;
    this.#tail.splice(0, this.#tail.length, this.#end());
    this.#tailBytes = KEPT_BYTES_EACH_END;
  }

  text(): string {
    const leftOut = this.#bytes - 2 * KEPT_BYTES_EACH_END;
    const gap = Buffer.from(leftOut > 0 ? `\n[${leftOut} bytes left out]\n` : "");
    return Buffer.concat([...this.#head, gap, this.#end()]).toString("utf8");
  }

  #end(): Buffer {
    return Buffer.concat(this.#tail).subarray(-KEPT_BYTES_EACH_END);
  }
}
