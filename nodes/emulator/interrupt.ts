import type { CPU } from 'avr8js';

/** avr8js does not export this type. */
export type Interrupt = Parameters<CPU['queueInterrupt']>[0];
