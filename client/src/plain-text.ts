export { withoutLinks } from '../../server/src/protocol/extension';

/** For the status bar and quick picks, which draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([a-z0-9-]+(?:~[a-z]+)?\)/gi, '\\$&');
}
