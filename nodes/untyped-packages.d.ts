// The parts that we use of packages that ship no types.

declare module 'intel-hex' {
  export function parse(text: string, size?: number): { data: Buffer };
}

declare module 'firmata-io' {
  import type { EventEmitter } from 'node:events';

  interface Firmata extends EventEmitter {
    isReady: boolean;
    firmware: { name: string; version: { major: number; minor: number } };
    reportVersionTimeoutId: NodeJS.Timeout;
    pinMode(pin: number, mode: number): void;
    digitalWrite(pin: number, value: number): void;
    updateDigitalPort(pin: number, value: number): void;
    sendString(text: string): void;
    pwmWrite(pin: number, value: number): void;
    reportDigitalPin(pin: number, enabled: 0 | 1): void;
    reportAnalogPin(channel: number, enabled: 0 | 1): void;
    sysexCommand(message: number[]): void;
    reset(): void;
  }

  const firmataIo: { Firmata: new (transport: EventEmitter, options: object) => Firmata };
  export default firmataIo;
  export type { Firmata };
}
