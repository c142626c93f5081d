const MARKED = /^\s*(?:[-*+•·▪◦–#>|=_`]|\[..+\]$|\(?\d{1,2}[.)]|\(?[a-h]\))/;
const WRAPPED_LENGTH = 60;

/** A table's first row, with no figure in it and no rule under it, above a row of figures. */
function isUnruledHeader(lines: readonly string[], index: number): boolean {
  const [above = "", line = "", below = ""] = [lines[index - 1], lines[index], lines[index + 1]];
  return !above.includes("|") && /^[^\d]*\|[^\d]*$/.test(line.slice(0, 200)) && /\| ?\d,?\d{3}/.test(below);
}

/** Notes list things a line at a time with no bullets, or with ticks for them. Such lines are made into items. */
export function itemised(text: string): string {
  const lines = text.split("\n");
  return lines
    .map((line, index) => {
      if (isUnruledHeader(lines, index)) return `${line}\n|---|`;
      const above = lines[index - 1]?.trim() ?? "";
      if (!line.trim() || MARKED.test(line.replace(/^\*{1,2}(?=\w)/, "")) || /[|\t]|:\W{0,3}$/.test(line)) return line;
      if (/^\s*(?:[\p{Extended_Pictographic}✓✗✘☐→]|\[.\])/u.test(line)) return `- ${line}`;
      const isLabelled = /^\W{0,4}[A-Z][^.:]{0,30}(?::| [-–—] )/.test(line) || /\S {2,}\d/.test(line);
      const isWrapped = !isLabelled && above.length >= WRAPPED_LENGTH - (/^\s+[a-z]{2}/.test(line) ? 20 : 0);
      const isHeading = /^\*\*[^*]+\*\*\s*$|^[A-Z ]+$/.test(line);
      return !above || isWrapped || isHeading || /,$/.test(above) ? line : line.replace(/^\s*/, "$&- ");
    })
    .join("\n");
}
