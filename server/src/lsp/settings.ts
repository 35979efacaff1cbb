import { Emitter } from 'vscode-languageserver/node';
import type { Language } from '../language';
import { localShell, SHELLS, type Shell } from '../advise/shell';
import type { InitializationOptions } from '../protocol/extension';

const LANGUAGES: readonly Language[] = ['en', 'zh'];

/** The `kubeTriage` section of the client's settings, with `auto` resolved. */
export class Settings {
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;

  /** As the client sent it: a user can write anything there. */
  section: Readonly<Record<string, unknown>> = {};
  private locale = '';
  private terminal = '';

  initialize(locale: string | undefined, options: InitializationOptions): void {
    this.locale = locale ?? process.env.LC_ALL ?? process.env.LANG ?? '';
    this.terminal = options.terminal ?? '';
    this.section = options.settings ?? {};
  }

  update(section: Readonly<Record<string, unknown>> | undefined): void {
    this.section = section ?? this.section;
    this.changed.fire();
  }

  get language(): Language {
    const chosen = LANGUAGES.find((language) => language === this.section.language);
    return chosen ?? (/^zh/i.test(this.locale) ? 'zh' : 'en');
  }

  get shell(): Shell {
    return SHELLS.find((shell) => shell === this.section.shell) ?? shellOf(this.terminal);
  }
}

function shellOf(program: string): Shell {
  if (/\b(pwsh|powershell)(\.exe)?$/i.test(program)) {
    return 'powershell';
  }
  if (/\bcmd(\.exe)?$/i.test(program)) {
    return 'cmd';
  }
  return program ? 'posix' : localShell(process.platform);
}
