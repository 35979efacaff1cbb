export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];

  rows.forEach((row) => row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length))));

  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Keeps a message of the cluster's from starting a line, where it could pass for a field or a command. */
export function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}
