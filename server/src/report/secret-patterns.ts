export type SecretKind = 'password' | 'token' | 'key' | 'url-credentials' | 'secret-data';

/** A quote may be escaped, inside JSON, and a string may have lost its end to a cut. */
const QUOTED = String.raw`\\"(?<a>.*?)(?:\\"|$)|"(?<b>(?:\\.|[^"\\])*)"?|'(?<c>[^']*)'?`;
const VALUE = String.raw`(?:${QUOTED}|(?<d>[^\s"'](?:(?![;&,]\w[\w ]{0,30}=|\\?"[,}\s]|\\?"$)\S)*))`;
const ASSIGNS = String.raw`\\?["']?\]?(?:\s?(?:=>|:=|[=:：])\s*| = )`;
/** What programs write after `token:` when they speak of one, and do not show it. */
const PROSE_WORDS = `yes no not true false null nil none the an is must cannot can't could unable failed error invalid
  unexpected unauthorized forbidden missing required expired empty permission access open read stat dial get post put
  rpc context timed connection http oauth2 x509 tls secret secrets token password authentication serviceaccounts`;
const PROSE = String.raw`(?!(?:${PROSE_WORDS.replace(/\s+/g, '|')})[):,.]?(?:\s|$)|[{[]|<masked-)`;

const NAMES = {
  password: String.raw`pass(?:word|wd|phrase)s?|(?<![a-z])(?:pwd?|pass)|requirepass|masterauth|密码|口令`,
  token: String.raw`token|(?<![a-z])(?:auth|sig|jwt)|signature|credentials?|session_?id|令牌`,
  key: String.raw`secret|(?:api|access|secret|private|account|client|license|encryption|signing|master|app)[_ -]?key(?:[_-]?(?:id|data|base))?|密钥`,
} as const;

const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, `dg${flags}`);

/**
 * Credentials that only their surroundings give away; secretlint knows those with a vendor's shape. Every
 * named group is a secret.
 */
export const SECRET_PATTERNS: readonly (readonly [SecretKind, RegExp])[] = [
  ['url-credentials', pattern(String.raw`://[^\s:/@"]{0,200}:(?!\d+/)(?<a>[^\s"]{1,600})@`)],
  ['url-credentials', pattern(String.raw`://(?<a>[^\s:/@"]{16,600})@`)],
  // The data source names of Go's MySQL driver and of Oracle's.
  ['url-credentials', pattern(String.raw`\w:(?<a>[^\s"]{1,200})@(?:tcp|unix)\(|:thin:\w+/(?<b>\S{1,200})@`)],
  [
    'token',
    pattern(
      String.raw`authorization${ASSIGNS}[\\["']*(?:(?:Bearer|Basic|Token|Negotiate) )?${PROSE}(?<a>[^\s"'\\\]]+)`,
    ),
  ],
  ['token', pattern(String.raw`\b(?:Bearer|Basic) (?![a-z]+\b)(?<a>[\w.~+/=-]{8,})`, '')],
  ['token', pattern(String.raw`\b(?:set-)?cookie${ASSIGNS}[\\["']*(?<a>[\w.-]+=[^"'\\]+)`)],
  ['token', pattern(String.raw`\b(?<a>eyJ[\w-]{8,}(?:\.[\w-]*){0,4})`, '')],
  // kubeadm's bootstrap tokens, and Vault's.
  [
    'token',
    pattern(
      String.raw`(?<![\w.-])(?<a>(?=\S*\d)[a-z0-9]{6}\.[a-z0-9]{16}|hv[sbr]\.[\w-]{20,})(?![\w-]|\.\w)`,
      '',
    ),
  ],
  ['key', pattern(String.raw`\b(?<a>(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35}|LTAI[A-Za-z0-9]{12,20})`, '')],
  ['key', pattern(String.raw`PRIVATE KEY-----(?<a>.+?)(?:-----END|$)`, 's')],
  [
    'secret-data',
    pattern(
      String.raw`\b(?:string)?data\\?"?: ?(?:\{|map\[(?:string\][\w[\] ]*(?:\{\})?\{)?)(?<a>.+?)(?:\}(?!, ?")|\](?![\w{])|$)`,
    ),
  ],
  [
    'password',
    pattern(
      String.raw`\b(?:mysql\w*|mariadb)\b.{0,200}? -p(?<a>\S+)|\bredis-cli\b.{0,200}? -a (?<b>\S+)|\bcurl\b.{0,200}? (?:-u|--user) ["']?[^\s:]*:(?<c>\S+)`,
      '',
    ),
  ],
  [
    'password',
    pattern(String.raw`(?:\bidentified by|\bpassword|\brequirepass|\bmasterauth) (?=\\?["'])(?:${QUOTED})`),
  ],
  [
    'password',
    pattern(
      String.raw`\b(?:sshpass|(?:docker|podman|nerdctl|registry) login)\b.{0,200}? -p ?(?<a>[^\s-]\S*)`,
      '',
    ),
  ],
  ['password', pattern(String.raw`<(?:password|secret|token)>(?<a>[^<\s]+)</`)],
  ['password', pattern(String.raw`(?:password|secret|token)%3D(?<a>(?:(?!%26)[^\s&"])+)`)],
  ['secret-data', pattern(String.raw`--from-literal[= ]["']?[\w.-]+=${VALUE}`)],
  // A bare `key` is mostly a map's, but not in a variable's name or a URL's query.
  ['key', pattern(String.raw`[A-Z\d]_KEY=${VALUE}`, '')],
  ['key', pattern(String.raw`[?&](?:key|code)=(?<a>[^\s&"\\]+)`)],
  // A value in a sentence. An object's name has no capital, and seldom 16 characters without a dash.
  [
    'token',
    pattern(
      String.raw`\b(?:[Tt]oken|[Kk]ey|[Pp]assword|[Ss]ecret)(?: is| was)? [\\"'([]{0,2}(?<a>(?=[\w+=.-]*\d)(?:(?=[\w+=.-]*[A-Z])(?=[\w+=.-]*[a-z])[\w+/=.-]{8,}|[a-z0-9]{16,}))`,
      '',
    ),
  ],
  ...Object.entries(NAMES).flatMap(([kind, names]) =>
    [
      String.raw`(?:${names})\\?["']?=(?![\s=>])${VALUE}`,
      String.raw`(?:${names})${ASSIGNS}(?![=>])${PROSE}${VALUE}`,
      String.raw`(?<![\w-])--?[\w.-]{0,40}(?:${names}) (?!-)${VALUE}`,
      // A container's variable, as JSON or as Go prints it.
      String.raw`(?:${names})\\?"?, ?\\?"?value${ASSIGNS}${VALUE}`,
    ].map((source) => [kind as SecretKind, pattern(source)] as const),
  ),
];

/** Random base64 with no label, such as a line of a key or a Secret's value. A digest is hexadecimal. */
export const RANDOM_TEXT = /(?<![\w+/])[A-Za-z0-9+/]{32,}={0,2}/g;
