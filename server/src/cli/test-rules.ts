import type { Command } from 'commander';
import { RULE_FOLDER } from '../triage/rules/folders';
import { printable } from '../report/report';
import type { RuleFlags } from './options';
import { withRuleFlags } from './options';
import { describeMistake, loadOwnRules } from './rules';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

async function testRules(paths: string[], { rules: flagged = [] }: RuleFlags): Promise<void> {
  const own = await loadOwnRules([...paths, ...flagged], 'en');
  if (!own) throw new Error(`found no rule files; put them in ${RULE_FOLDER}, or name a file or folder`);

  const { rules, examples, mistakes: failed } = own.test();
  const mistakes = [...own.mistakes, ...failed];
  const summary = [counted(rules, 'rule'), counted(examples, 'example'), counted(mistakes.length, 'mistake')];

  process.stdout.write(
    `${[...mistakes.map(describeMistake).map(printable), summary.join(', ')].join('\n')}\n`,
  );
  process.exitCode = mistakes.length > 0 ? 1 : 0;
}

export function addTestRulesCommand(program: Command): void {
  withRuleFlags(program.command('test-rules'))
    .description('check your own rules and run their examples; exits with 1 on a mistake')
    .argument('[path...]', `files or folders of rules, besides ${RULE_FOLDER}`)
    .action(testRules);
}
