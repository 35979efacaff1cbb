// Checks the rules whose ids start with one of the arguments, or all of them.
import { join } from 'node:path';
import { runExamples } from '../server/src/triage/rules/examples';
import { readSources } from '../server/src/catalogue/sources';
import { shortcomings } from '../server/src/catalogue/standards';
import { Matcher } from '../server/src/match/matcher';

const prefixes = process.argv.slice(2).map((argument) => argument.replace(/^server\/rules\/|\.yaml$/g, ''));
const isChosen = (id: string): boolean =>
  prefixes.length === 0 || prefixes.some((prefix) => id.startsWith(prefix));

const { catalogue, written, mistakes } = readSources(join(__dirname, '..', 'server'));
const matcher = new Matcher(catalogue);
const chosen = catalogue.rules.filter(({ id }) => isChosen(id));

const problems = chosen.flatMap((rule) => {
  const source = written.get(rule.id);
  if (!source) return [];
  const failures = runExamples(rule, source, matcher).map(({ message }) => message);
  return [...shortcomings(rule, source, catalogue.rules), ...failures].map(
    (problem) => `${rule.id}: ${problem}`,
  );
});

for (const problem of [...mistakes, ...problems]) console.log(problem);
console.log(`${chosen.length} rules checked, ${mistakes.length + problems.length} problems`);
process.exitCode = mistakes.length + problems.length > 0 ? 1 : 0;
