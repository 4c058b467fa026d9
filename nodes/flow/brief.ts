const BRIEF_LENGTH = 200;

export function cut(text: string, length = BRIEF_LENGTH): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Stops once it has filled the room, so a value may be huge, or hold itself. */
function written(value: unknown, room: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, BRIEF_LENGTH));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Date) return value.toJSON();
  const isList = Array.isArray(value) || value instanceof Uint8Array;
  let text = '';
  for (const key of isList ? value.keys() : Object.keys(value)) {
    if (text.length >= room) break;
    text += `${text && ', '}${isList ? '' : `${key}: `}`;
    text += written((value as Record<string, unknown>)[key], room - text.length - 1);
  }
  return isList ? `[${text}]` : `{${text}}`;
}

/** Any value as one short line, such as `{level: 1, moves: [3, "B"]}`. */
export function brief(value: unknown): string {
  try {
    return cut(written(value, BRIEF_LENGTH));
  } catch {
    return 'a value that cannot be read';
  }
}
