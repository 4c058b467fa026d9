// The README of the hand-in.

import { PINOUTS } from '../flow/pinouts.js';
import { listOf } from '../wording.js';
import type { BoardDocuments, Files } from './documents.js';
import { markdownText } from './markdown.js';
import type { Video } from './video.js';

/** What the hand-in.ts of a game's folder adds to the README, for a flow that it knows. */
export interface Chapter {
  text: string;
  files: Files;
}

export interface Contents {
  documents: BoardDocuments;
  /** Missing for a game that cannot be compiled. */
  sketchName?: string;
  drawings: string[];
  /** The environment variables that the flow needs. */
  needs: string[];
  chapters: Chapter[];
  video?: Video;
}

function compiled(name: string, board: string): string {
  return `The game runs on the ${board} alone, as a superloop on Wiring. **The sketch was generated** from a Node-RED flow, by
the compiler of node-red-arduino-arcade. The files under its \`src\` folder are that package's library.

- \`src/${name}/${name}.ino\` is the Arduino project. Open it in the IDE and upload it to the ${board}; it needs no other library.
  The pins and the tunable values are in \`config.h\`.
- \`doc/flows.json\` is the flow of this game. \`arcade sketch BOARD --flows doc/flows.json\` generates the same sketch again.`;
}

function hosted(board: string): string {
  return `**This game could not be compiled to C, so the board does not play by itself.** The rules of the game run in Node-RED, on a
computer joined to the ${board} by USB. The sketch is that of node-red-arduino-arcade, and holds no game rule: it does the
input and output, the pulsing of the LED, and the sleep.

- \`src/arcade/arcade.ino\` is the Arduino project. Open it in the IDE and upload it to the ${board}; it needs no library.
- \`src/flows.json\` holds the rules. Run it from a checkout of node-red-arduino-arcade:
  \`npm start -- --flows PATH/TO/src/flows.json --board NAME=PORT\`.`;
}

export function report({ documents, sketchName, drawings, needs, chapters, video }: Contents): string {
  const { name: board } = PINOUTS[documents.model];
  const files = [
    sketchName ? compiled(sketchName, board) : hosted(board),
    needs.length > 0 &&
      `- The flow takes ${listOf(needs.map(markdownText))} from the computer's environment.`,
    `- Video: ${video?.description ?? 'none was given'}.`,
    drawings.includes('circuit.fzz') && '- `circuit.fzz` opens in Fritzing. A pin header stands for the LCD.',
  ];
  const pictures = drawings.filter((name) => name.endsWith('.svg'));
  return `# ${markdownText(documents.title)}

${files.filter(Boolean).join('\n')}

## Drawings

${pictures.map((name) => `![${name}](${name})`).join('\n\n')}

## Pins and parts

${documents.wiringTables}

## Chosen parameters

Times are in seconds.

${documents.parameterTable}
${chapters.map(({ text }) => `\n${text}`).join('')}`;
}
