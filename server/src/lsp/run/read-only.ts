import type { Translated } from '../../language';
import { CONTEXT_FLAGS } from '../../advise/fixes';
import { FORMATS, KUBECONFIG_FIELDS, NAMESPACE_FLAGS, RAW_PATHS, VERBS, type Verb } from './allow-list';

/** A command that only reads. */
export interface ReadOnly {
  readonly program: string;
  /** The verb first, so that no word can be taken for a plugin's name; and no context. */
  readonly args: readonly string[];
  /** The context that the command named. */
  readonly context: string | undefined;
  readonly local: boolean;
}

export interface Refused {
  readonly refused: Translated;
}

interface Flag {
  readonly name: string;
  readonly value: string | undefined;
}

const FLAG = /^(--[^=]+)(?:=(.*))?$|^(-[^-])(?:=(.*)|(.+))?$/;
const SECRETS = /(?:^|,)secrets?(?:$|[,./])/i;
const PLACEHOLDER = /<[a-z][a-z0-9-]*>/;
const SHELL_SYNTAX = /^(?:\d?[<>]|[|&])|;$/;

const refuse = (en: string, zh: string): Refused => ({ refused: { en, zh } });
const listed = (flags: string | undefined, name: string): boolean =>
  flags?.split(' ').includes(name) ?? false;

/** Reads a command as kubectl and helm do, and lets it pass only if the allow-list has every part of it. */
export function readOnly([program = '', ...given]: readonly string[]): ReadOnly | Refused {
  const contextFlag = Object.hasOwn(CONTEXT_FLAGS, program) ? CONTEXT_FLAGS[program] : undefined;
  if (contextFlag === undefined) {
    return refuse('Only kubectl and helm are run.', '只会运行 kubectl 和 helm。');
  }
  const unfit = given.map(unfitWord).find(Boolean);
  if (unfit) {
    return unfit;
  }

  const common = [...NAMESPACE_FLAGS, contextFlag];
  const { path, rest } = verbFirst(program, given, common);
  const name = [program, ...path].join(' ');
  const verb = VERBS[name];
  if (!verb) {
    return refuse(`"${name}" is not among the commands that only read.`, `“${name}”不在只读命令之列。`);
  }

  const args = [...path];
  const words: string[] = [];
  const flags: Flag[] = [];

  for (let at = 0; at < rest.length; at++) {
    const word = rest[at] ?? '';
    const start = at;
    const flag = flagOf(word);

    if (!flag) {
      words.push(word);
    } else if (common.includes(flag.name) || listed(verb.options, flag.name)) {
      flags.push({ name: flag.name, value: flag.value ?? rest[++at] ?? '' });
    } else if (
      !listed(verb.switches, flag.name) ||
      !/^(?:|=true|=false)$/.test(word.slice(flag.name.length))
    ) {
      return refuse(`The flag ${word} is not allowed with "${name}".`, `“${name}”不允许使用参数 ${word}。`);
    }
    if (flag?.name !== contextFlag) {
      args.push(...rest.slice(start, at + 1));
    }
  }

  const context = flags.findLast((flag) => flag.name === contextFlag)?.value;
  const refused = unfitOperand(name, verb, words, flags) ?? printsSecrets(name, words, flags);
  return refused ?? { program, args, context, local: verb.local ?? false };
}

function unfitWord(word: string): Refused | undefined {
  if (/[\p{C}\u2028\u2029]/u.test(word)) {
    return refuse('The command holds a control character.', '命令中含有控制字符。');
  }
  const [placeholder] = PLACEHOLDER.exec(word) ?? [];
  if (placeholder) {
    return refuse(`Fill in ${placeholder} first.`, `请先填写 ${placeholder}。`);
  }
  return SHELL_SYNTAX.test(word)
    ? refuse('There is no shell, so no pipe or redirection.', '命令不经过 shell，因此不支持管道或重定向。')
    : undefined;
}

function flagOf(word: string): Flag | undefined {
  const [, long, longValue, short, shortValue, attached] = FLAG.exec(word) ?? [];
  return word.startsWith('-')
    ? { name: long ?? short ?? word, value: longValue ?? shortValue ?? attached }
    : undefined;
}

/** People also write `kubectl -n shop get pods`; and `VERB --help` is `help VERB`. */
function verbFirst(
  program: string,
  given: readonly string[],
  common: readonly string[],
): { path: string[]; rest: string[] } {
  const rest = [...given];
  const leading: string[] = [];

  for (let flag; (flag = flagOf(rest[0] ?? '')) && common.includes(flag.name);) {
    leading.push(...rest.splice(0, flag.value === undefined ? 2 : 1));
  }
  if (rest[1] === '--help') {
    rest.splice(0, 2, 'help', rest[0] ?? '');
  }
  const hasSubcommands = Object.keys(VERBS).some((name) => name.startsWith(`${program} ${rest[0]} `));
  // Quoted, "auth whoami" is one word, which kubectl would take for a plugin's name.
  const path = rest.splice(0, hasSubcommands ? 2 : 1).map((word) => word.replaceAll(' ', '_'));

  return { path, rest: [...rest, ...leading] };
}

const isOutput = ({ name }: Flag): boolean => name === '-o' || name === '--output';

function unfitOperand(name: string, verb: Verb, words: string[], flags: Flag[]): Refused | undefined {
  const fits = (flag: Flag, value = flag.value ?? ''): boolean => {
    if (isOutput(flag)) {
      return FORMATS.test(value);
    }
    return flag.name === '--raw' ? RAW_PATHS.test(value) : /^(?:[^-]|-1$)/.test(value);
  };
  const flag = flags.find((each) => !fits(each));
  const unfit = flag
    ? `${flag.name} ${flag.value}`.trim()
    : words.find((word) => !verb.words?.test(word) || word.includes('://'));

  return unfit === undefined
    ? undefined
    : refuse(`"${unfit}" is not allowed with "${name}".`, `“${name}”不允许使用“${unfit}”。`);
}

/** A table of Secrets has only their names, but `describe` prints a service account's token. */
function printsSecrets(name: string, words: string[], flags: Flag[]): Refused | undefined {
  const formats = flags.filter(isOutput).map(({ value }) => value ?? '');
  const ofSecrets = words.some((word) => SECRETS.test(word));
  const beyondTable =
    formats.some((format) => format !== 'wide' && format !== 'name') ||
    flags.some((flag) => flag.name === '--sort-by' && /data|annotations|\*|\.\./i.test(flag.value ?? ''));

  if (ofSecrets && (name === 'kubectl describe' || (name === 'kubectl get' && beyondTable))) {
    return refuse("It could print a Secret's values.", '它可能会打印 Secret 的值。');
  }
  if (
    name === 'kubectl config view' &&
    !(formats[0] && formats.every((each) => KUBECONFIG_FIELDS.test(each)))
  ) {
    return refuse('It could print credentials from the kubeconfig.', '它可能会打印 kubeconfig 中的凭据。');
  }
  return undefined;
}
