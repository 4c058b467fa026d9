// Finds what looks like a password or a key in the ordinary fields of a flow.

import type { Flow } from '../flow/flow.js';
import type { FlowNode } from '../flow/stored.js';
import { UserError } from '../user-error.js';

/** Not a plain "secret" or "key", since games are full of those. */
const NAME = String.raw`(?:pass(?:word|wd|phrase)|token|(?:api|access|private)[-_ ]?key|(?:api|app|client)[-_ ]?secret|authorization)`;
const IS_NAME = new RegExp(`${NAME}$`, 'i');
/** Long enough for a secret, and no reference to a variable. */
const VALUE = String.raw`(?![$]\{|\{\{)[^\s"'\x60]{6,200}`;
const IS_VALUE = new RegExp(`^${VALUE}$`);
const IN_TEXT = [
  String.raw`${NAME}["']?\s{0,9}[:=,]\s{0,9}["'\x60]${VALUE}["'\x60]`, // token = "abc123"
  String.raw`${NAME} ?[:=] ?(?=[a-z_-]{0,99}\d)[\w-]{6,200}(?![\w.(-])`, // password: abc123
  String.raw`[?&](?:key|secret|\w{0,20}${NAME})=[\w%.-]{6}`, // in a URL
  String.raw`\bBearer [\w.~+/-]{16}`,
  '-----BEGIN [A-Z ]{0,20}PRIVATE KEY',
].map((pattern) => new RegExp(pattern, 'i'));

/** The entries for a name, its value and the value's type: in a variable, a change rule, an inject and a header. */
const PAIRS = [
  ['name', 'value', 'type'],
  ['p', 'to', 'tot'],
  ['p', 'v', 'vt'],
  ['keyValue', 'valueValue', 'valueType'],
  ['keyType', 'valueValue', 'valueType'],
] as const;

function isSecret(name: unknown, value: unknown): boolean {
  return typeof name === 'string' && typeof value === 'string' && IS_NAME.test(name) && IS_VALUE.test(value);
}

function holdsSecret(value: unknown): boolean {
  if (typeof value === 'string') return IN_TEXT.some((pattern) => pattern.test(value));
  if (typeof value !== 'object' || value === null) return false;
  const entries = value as Record<string, unknown>;
  return (
    PAIRS.some(
      ([name, text, type]) =>
        (entries[type] === 'str' || entries[type] === 'other') && isSecret(entries[name], entries[text]),
    ) || Object.entries(entries).some(([name, each]) => isSecret(name, each) || holdsSecret(each))
  );
}

/** Taking a secret out would change the game, so its owner decides. The message does not repeat it. */
export function requireNoSecrets(flow: Flow, stored: readonly FlowNode[]): void {
  const places = stored.filter(holdsSecret).map((node) => flow.placeOf(node).replace(/\p{Cc}/gu, ' '));
  if (places.length === 0) return;
  throw new UserError(
    `what looks like a password or a key is in ${places.join(', ')}, so nothing was written; take it out, or add --keep-secrets if anyone may read it`,
  );
}
