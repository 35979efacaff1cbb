import { ConfigurationTarget, workspace } from 'vscode';
import type { Severity } from '../../../server/src/protocol/rules';

const KEY = 'kubeTriage.ruleSeverity';

type Choices = Record<string, Severity | undefined>;

export function severityOf(rule: string): Severity | undefined {
  return workspace.getConfiguration().get<Choices>(KEY)?.[rule];
}

/** In the user's settings, unless the workspace's name the rule and so would override them. */
export async function chooseSeverity(rule: string, severity: Severity | undefined): Promise<void> {
  const configuration = workspace.getConfiguration();
  const { globalValue, workspaceValue } = configuration.inspect<Choices>(KEY) ?? {};
  const inWorkspace = workspaceValue?.[rule] !== undefined;

  const choices = { ...(inWorkspace ? workspaceValue : globalValue), [rule]: severity };
  const value = Object.values(choices).some(Boolean) ? choices : undefined;
  await configuration.update(
    KEY,
    value,
    inWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global,
  );
}
