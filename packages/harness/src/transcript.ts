const KEPT_BYTES_EACH_END = 512 * 1024;

/** What a program printed. Of a long output it keeps the start and the end. */
export class Transcript {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #tailBytes = 0;
  #bytes = 0;
  readonly #keptEachEnd: number;

  constructor(keptBytesEachEnd = KEPT_BYTES_EACH_END) {
    this.#keptEachEnd = keptBytesEachEnd;
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#keptEachEnd - this.#bytes);
    this.#bytes += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    if (this.#tailBytes < 2 * this.#keptEachEnd) return;
    this.#tail.splice(0, this.#tail.length, this.#end());
    this.#tailBytes = this.#keptEachEnd;
  }

  text(): string {
    return this.bytes().toString("utf8");
  }

  bytes(): Buffer {
    const leftOut = this.#bytes - 2 * this.#keptEachEnd;
    const gap = Buffer.from(leftOut > 0 ? `\n[${leftOut} bytes left out]\n` : "");
    return Buffer.concat([...this.#head, gap, this.#end()]);
  }

  #end(): Buffer {
    return Buffer.concat(this.#tail).subarray(-this.#keptEachEnd);
  }
}
