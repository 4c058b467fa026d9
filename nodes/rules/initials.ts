const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ ';

/** The letters taken so far, and the one on offer. */
export interface Initials {
  taken: string;
  offered: string;
}

export const NO_INITIALS: Initials = { taken: '', offered: 'A' };

export type InitialsKey = 'previous' | 'next' | 'erase' | 'take';

export function typeInitial({ taken, offered }: Initials, key: InitialsKey): Initials {
  if (key === 'take') return { taken: taken + offered, offered: 'A' };
  if (key === 'erase') return { taken: taken.slice(0, -1), offered: taken.at(-1) ?? offered };
  const index = LETTERS.indexOf(offered) + (key === 'next' ? 1 : LETTERS.length - 1);
  return { taken, offered: LETTERS.charAt(index % LETTERS.length) };
}

/** As in "Z[O]_". */
export function showInitials({ taken, offered }: Initials, length: number): string {
  return `${taken}[${offered}]${'_'.repeat(length - taken.length - 1)}`;
}
