/** VS Code turns `[text](command:…)` in a notification into a link, and a log or a file's name can hold one. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
