import { SingleBar } from "cli-progress";
import type { Watcher } from "./work-sweep.ts";

const LINE_EVERY_MS = 5000;

function barWatcher(): Watcher & { stop(): void } {
  const format = "{bar} {value}/{total} attempts{faults} {duration_formatted}";
  const style = { barCompleteChar: "█", barIncompleteChar: "░", barsize: 30 };
  // Unless `linewrap` is set, it turns the terminal's wrapping off, and a killed sweep would leave it so.
  const bar = new SingleBar({ format, ...style, stream: process.stderr, clearOnComplete: true, linewrap: true });
  let isStarted = false;
  return {
    update({ total, graded, awaitingRuling, faulted }) {
      const payload = { faults: faulted > 0 ? `, ${faulted} without a score` : "" };
      if (isStarted) bar.update(graded + awaitingRuling + faulted, payload);
      else bar.start(total, graded + awaitingRuling + faulted, payload);
      isStarted = true;
    },
    warn: (message) => void process.stderr.write(`\r\x1b[K${message}\n`),
    stop: () => bar.stop(),
  };
}

function lineWatcher(): Watcher & { stop(): void } {
  let last = { at: performance.now(), line: "" };
  return {
    update({ total, graded, awaitingRuling, faulted }) {
      const line = `${graded + awaitingRuling + faulted}/${total} attempts done${faulted > 0 ? `, ${faulted} without a score` : ""}`;
      if (line === last.line || performance.now() - last.at < LINE_EVERY_MS) return;
      last = { at: performance.now(), line };
      console.error(line);
    },
    warn: (message) => console.error(message),
    stop() {},
  };
}

/** A bar on a terminal, and otherwise a line now and then. A warning is given once, however often it comes. */
export function showProgress(): Watcher & { stop(): void } {
  const watcher = process.stderr.isTTY ? barWatcher() : lineWatcher();
  const warned = new Set<string>();
  return {
    ...watcher,
    warn(message) {
      if (!warned.has(message)) watcher.warn(`Warning: ${message}`);
      warned.add(message);
    },
  };
}
