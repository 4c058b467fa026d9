import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync, type Zippable } from 'fflate';
import writeFileAtomic from 'write-file-atomic';
import { listBoards } from '../board/board-list.js';
import { readUserFlows, requireGameBoard } from '../data/flows-file.js';
import { flowOf, gamesWith, loadFrom } from '../engine/catalogue.js';
import type { Flow } from '../flow/flow.js';
import { UserError } from '../user-error.js';
import { BoardDocuments, requireSoundWiring, type Files } from './documents.js';
import { tellLeftOut } from './left-out.js';
import { report, type Chapter } from './report.js';
import { requireNoSecrets } from './secrets.js';
import { inFolder, sourcesOf } from './sources.js';
import { videoOf } from './video.js';

const ZIP_NAME = 'assignment-01.zip';
const COURSE_BOARD = 'gmb';

export interface ExportOptions {
  data: string;
  flows?: string;
  video?: string;
  game?: string;
  force?: true;
  keepSecrets?: true;
}

function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, content]): [string, Zippable[string]] => [
    path,
    // A video is compressed already.
    typeof content === 'string'
      ? strToU8(content)
      : [content, { level: path.startsWith('doc/video') ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

function chaptersOn(flow: Flow): Chapter[] {
  return gamesWith('hand-in.js').flatMap(
    (game) => loadFrom<(flow: Flow) => Chapter | undefined>(game, 'hand-in.js')(flow) ?? [],
  );
}

export function exportZip(dir: string, options: ExportOptions): void {
  const target = join(dir, ZIP_NAME);
  if (existsSync(target) && !options.force)
    throw new UserError(`${target} exists already; add --force to replace it`);
  if (statSync(dir, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UserError(`${dir} is not a folder`);
  const flows = readUserFlows(options);
  const boards = listBoards(flows);
  const board = requireGameBoard(
    flows,
    options.game ?? (boards.length === 1 ? boards[0]?.name : undefined) ?? COURSE_BOARD,
  );
  requireSoundWiring(flows, board);
  const video = options.video === undefined ? undefined : videoOf(options.video);

  const { files, own, sketchName, leftOut, refusal } = sourcesOf(flows, board);
  if (!options.keepSecrets) requireNoSecrets(flows, own.stored);
  const ownFlow = flowOf(own.stored);
  const documents = new BoardDocuments(ownFlow, board);
  const { stateDiagram } = documents;
  const drawings = { ...documents.drawings, ...(stateDiagram && { 'states.svg': stateDiagram }) };
  const chapters = chaptersOn(ownFlow);
  const doc = chapters.reduce((all, chapter) => ({ ...all, ...chapter.files }), {
    'README.md': report({
      documents,
      sketchName,
      drawings: Object.keys(drawings),
      needs: own.needs,
      chapters,
      video,
    }),
    ...drawings,
    ...video?.files,
  });
  mkdirSync(dir, { recursive: true });
  writeFileAtomic.sync(target, Buffer.from(zipOf({ ...files, ...inFolder('doc', doc) })));

  tellLeftOut(flows, leftOut);
  if (refusal) console.log(`This game cannot be compiled to C:\n${refusal.message.replace(/^/gm, '  ')}`);
  console.log(`Wrote ${target}`);
  console.log(
    video ? `Video: ${video.description}.` : 'It has no video: film your board, and add --video FILE.',
  );
  if (!documents.plans.fritzing)
    console.log('It has no Fritzing file: that is made only for one breadboard with no key matrix.');
  console.log(
    refusal
      ? 'The rules run in Node-RED, not in the sketch, and the board does not play by itself. Check that your course accepts that.'
      : 'The sketch was generated from your flow, and the README says so. Check that your course accepts that.',
  );
}
