/** Calls `build` when its result is first wanted, and never again, so that text and bytes come from the same draw. */
export function once<T>(build: () => T): () => T {
  let built: { value: T } | undefined;
  return () => {
    built ??= { value: build() };
    return built.value;
  };
}
