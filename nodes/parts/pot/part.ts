export type PotPart = { kind: 'pot'; pin: number; label: string };
