// Writes docs/rules/ from the rule files. With --check it only says whether the pages are current.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSources } from '../server/src/catalogue/sources';
import { FAMILIES } from '../server/src/catalogue/standards';
import type { Rule } from '../server/src/match/rule';
import { quoteCommand } from '../server/src/advise/shell';
import { describeRule } from '../server/src/report/rule';

const root = join(__dirname, '..');
const folder = join(root, 'docs', 'rules');
const GENERATED = '<!-- Generated from server/rules by `npm run docs`. -->';

const { catalogue } = readSources(join(root, 'server'));
const escape = (text: string): string => text.replace(/[\\`*_<>[\]]/g, '\\$&');
const rulesOf = (family: string): Rule[] => catalogue.rules.filter(({ id }) => id.startsWith(`${family}/`));

function entry(rule: Rule): string {
  const { title, explanation, fixes, docs } = describeRule(rule, {
    tables: catalogue.tables,
    language: 'en',
  });
  const commands = fixes.map(
    (fix) => `- ${escape(fix.title)} (${fix.effect}): \`\` ${quoteCommand(fix.args, 'posix')} \`\``,
  );
  return [
    `## ${rule.id}`,
    `**${escape(title)}** (${rule.role})`,
    escape(explanation),
    [...commands, ...(docs ? [`- <${docs}>`] : [])].join('\n'),
  ].join('\n\n');
}

const families = Object.entries(FAMILIES);
const index = [
  '# Rule reference',
  '',
  `${catalogue.rules.length} rules. \`kube-triage explain RULE --lang zh\` gives any of them in Chinese.`,
  '',
  '| Family | Covers | Rules |',
  '| --- | --- | --- |',
  ...families.map(
    ([family, covers]) => `| [${family}](${family}.md) | ${covers} | ${rulesOf(family).length} |`,
  ),
];
const pages = [
  ['README', index.join('\n')],
  ...families.map(([family, covers]) => [
    family,
    [`# ${family}: ${covers}`, ...rulesOf(family).map(entry)].join('\n\n'),
  ]),
];

mkdirSync(folder, { recursive: true });
for (const [name, body] of pages) {
  const path = join(folder, `${name}.md`);
  const text = `${GENERATED}\n\n${body}\n`;
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`docs/rules/${name}.md is out of date: run npm run docs`);
    process.exitCode = 1;
  }
}
