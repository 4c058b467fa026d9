import { avrInstruction, CPU } from 'avr8js';
import { flashOf, SRAM_BYTES } from './chip.js';

/** X, Y, Z and the stack pointer. */
const POINTERS = [26, 28, 30, 0x5d];
const MID_RAM = 0x400;
/** A chip's count passes this after two minutes, and V8 then stores it in another way. */
const MANY_CYCLES = 2 ** 31;

/**
 * Runs each of the program's instructions on a spare core, with every bit clear and every bit set.
 * avr8js decodes in one huge function, which V8 would else compile anew, for 60 ms, whenever the
 * sketch first comes to a kind of instruction. That would be in mid-game.
 */
export function warmUp(program: Uint8Array): void {
  const cpu = new CPU(flashOf(program), SRAM_BYTES);
  cpu.cycles = MANY_CYCLES;
  const addressOf = new Map(
    Array.from(cpu.progMem.subarray(0, program.length / 2), (opcode, pc) => [opcode, pc]),
  );
  for (const bits of [0x00, 0xff]) {
    for (const pc of addressOf.values()) {
      cpu.data.fill(bits);
      for (const pointer of POINTERS) cpu.dataView.setUint16(pointer, MID_RAM, true);
      cpu.pc = pc;
      avrInstruction(cpu);
    }
  }
}
