/** The line under a header, such as `|:---|---:|`. */
function isRule(line: string): boolean {
  return /^[\s|:+-]*$/.test(line) && /--|:-|-:/.test(line);
}

export function isMarkdown(sample: readonly string[]): boolean {
  const piped = sample.filter((line) => line.includes("|"));
  return piped.some(isRule) || piped.filter((line) => line.trimStart().startsWith("|")).length > sample.length / 2;
}

/** A line without pipes, such as a title, is one cell. */
export function markdownCells(line: string): string[] {
  if (isRule(line) || /^\s*\|?(?: ?- ?\|)+(?: ?- ?)?\s*$/.test(line)) return [];
  return line
    .trim()
    .replace(/^\|/, "")
    .split(/(?<!\\)\|/)
    .map(plainText);
}

function plainText(cell: string): string {
  return cell
    .trim()
    .replace(/^(\*{1,3}|_{1,3}|`)([^*_`](?:.*[^*_`])?)\1$/, "$2")
    .replace(/^\[([^\]]+)\]\([^)]*\)$/, "$1")
    .replace(/\\([\\|*_`<>[\]&~])/g, "$1")
    .trim();
}
