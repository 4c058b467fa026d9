export type ButtonPart = { kind: 'button'; pin: number; label: string; pullUp: boolean; number?: number };
