import { EventEmitter } from 'node:events';

const [OK, IN_SYNC, END] = [0x10, 0x14, 0x20];
/** How many bytes follow each STK500 command, where any do. A page to write adds its own length. */
const ARGUMENT_BYTES = { 0x41: 1, 0x42: 20, 0x45: 5, 0x55: 2, 0x56: 4, 0x64: 3, 0x74: 3 };

/** The part of STK500 version 1 that an UNO's bootloader speaks. */
export class Bootloader extends EventEmitter {
  flash = Buffer.alloc(32 * 1024, 0xff);
  signature = [0x1e, 0x95, 0x0f];
  bytesHeard = 0;
  /** Called with the address of each page, once it is written. */
  onPage = () => undefined;
  /** Called when the programmer has finished, as the sketch would start. */
  onLeave = () => undefined;
  #pending = [];
  #address = 0;

  write(bytes) {
    this.bytesHeard += bytes.length;
    for (const byte of bytes) {
      this.#pending.push(byte);
      const [command, high = 0, low = 0] = this.#pending;
      const size = (high << 8) | low;
      if (this.#pending.length < 2 + (ARGUMENT_BYTES[command] ?? 0) + (command === 0x64 ? size : 0)) continue;
      const [, ...data] = this.#pending.splice(0);
      if (data.pop() === END)
        this.emit('data', Buffer.from([IN_SYNC, ...this.#run(command, data, size), OK]));
    }
  }

  #run(command, data, size) {
    if (command === 0x41) return [4];
    if (command === 0x56) return [0];
    if (command === 0x75) return this.signature;
    if (command === 0x74) return this.flash.subarray(this.#address, this.#address + size);
    if (command === 0x51) this.onLeave();
    if (command === 0x55) this.#address = 2 * (data[0] | (data[1] << 8));
    if (command === 0x64) {
      this.flash.set(data.slice(3), this.#address);
      this.onPage(this.#address);
    }
    return [];
  }
}
