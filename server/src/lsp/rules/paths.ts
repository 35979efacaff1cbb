import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { nearestRuleFolder, RULE_FOLDER } from '../../triage/rules/folders';
import type { RuleWorkspace } from '../../protocol/rules';
import { expandHome } from '../home';

/**
 * Where own rules are: in each folder of a trusted workspace, and where the setting says. A relative path
 * is in the workspace, so it counts only if that is trusted.
 */
export function rulePaths(
  { folders, trusted, userPaths }: RuleWorkspace,
  setting: unknown,
  extension: boolean,
): string[] {
  const roots = trusted ? folders : [];
  // VS Code's trust is for the folder alone; another editor looks above it too, as the command line does.
  const standard = roots.flatMap((root) =>
    extension ? join(root, RULE_FOLDER) : (nearestRuleFolder(root) ?? []),
  );

  const named = [trusted ? setting : userPaths].flat().flatMap((written) => {
    if (typeof written !== 'string' || !written.trim()) {
      return [];
    }
    const path = expandHome(written);
    const places = isAbsolute(path) ? [path] : roots.map((root) => resolve(root, path));
    const present = places.filter(existsSync);
    return present.length > 0 ? present : places.slice(0, 1);
  });
  return [...new Set([...standard.filter(existsSync), ...named])];
}
