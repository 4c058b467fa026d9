import { usart0Config, type CPU } from 'avr8js';
import type { Interrupt } from './interrupt.js';

const { UCSRA, UCSRB, UBRRL, UDR } = usart0Config;
const RXC = 0x80;
const TXC = 0x40;
const UDRE = 0x20;
const U2X = 0x02;
const RXEN = 0x10;
const TXEN = 0x08;
const BITS_PER_FRAME = 10;
/** Two bytes in the buffer, and a third waiting in the shift register. */
const RECEIVE_CAPACITY = 3;

/** Each flag in UCSRA has its enable bit at the same place in UCSRB. */
function interrupt(address: number, mask: number, constant: boolean): Interrupt {
  return { address, flagRegister: UCSRA, flagMask: mask, enableRegister: UCSRB, enableMask: mask, constant };
}

const RECEIVED = interrupt(usart0Config.rxCompleteInterrupt, RXC, true);
const BUFFER_EMPTY = interrupt(usart0Config.dataRegisterEmptyInterrupt, UDRE, true);
const TRANSMITTED = interrupt(usart0Config.txCompleteInterrupt, TXC, false);

/** USART0 in 8N1. avr8js's own has no buffers, and loses bytes in two-way traffic. */
export class Usart {
  private readonly received: number[] = [];
  /** The shift register, then the buffer. */
  private readonly outgoing: number[] = [];

  constructor(
    private readonly cpu: CPU,
    private readonly onTransmit: (byte: number) => void,
  ) {
    cpu.data[UCSRA] = UDRE;
    cpu.writeHooks[UCSRA] = (value, oldValue) => {
      cpu.data[UCSRA] = (oldValue & ~U2X) | (value & U2X);
      cpu.clearInterruptByFlag(TRANSMITTED, value);
      return true;
    };
    cpu.writeHooks[UCSRB] = (value) => {
      for (const source of [RECEIVED, BUFFER_EMPTY, TRANSMITTED]) cpu.updateInterruptEnable(source, value);
    };
    cpu.readHooks[UDR] = () => {
      if (this.received.length <= 1) cpu.clearInterrupt(RECEIVED);
      return this.received.shift() ?? 0;
    };
    cpu.writeHooks[UDR] = (byte) => {
      if (!this.isSet(UCSRB, TXEN) || !this.isSet(UCSRA, UDRE)) return true;
      if (this.outgoing.push(byte) === 1) this.startFrame();
      else cpu.clearInterrupt(BUFFER_EMPTY);
      return true;
    };
  }

  get cyclesPerFrame(): number {
    const divider = this.cpu.dataView.getUint16(UBRRL, true) + 1;
    return divider * (this.isSet(UCSRA, U2X) ? 8 : 16) * BITS_PER_FRAME;
  }

  get isTransmitting(): boolean {
    return this.outgoing.length > 0;
  }

  receive(byte: number): void {
    if (!this.isSet(UCSRB, RXEN) || this.received.length === RECEIVE_CAPACITY) return;
    this.received.push(byte);
    this.cpu.setInterruptFlag(RECEIVED);
  }

  private isSet(register: number, mask: number): boolean {
    return (this.cpu.dataView.getUint8(register) & mask) !== 0;
  }

  private startFrame(): void {
    this.cpu.setInterruptFlag(BUFFER_EMPTY);
    this.cpu.addClockEvent(this.endFrame, this.cyclesPerFrame);
  }

  private readonly endFrame = (): void => {
    this.onTransmit(this.outgoing.shift() ?? 0);
    if (this.isTransmitting) this.startFrame();
    else this.cpu.setInterruptFlag(TRANSMITTED);
  };
}
