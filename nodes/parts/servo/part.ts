export type ServoPart = { kind: 'servo'; pin: number; label: string };

export const SERVO_DEGREES = 180;
