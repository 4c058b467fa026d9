// Flashing keeps the EEPROM, but under other rules new games overwrite the old ones, the best ones too.
// So the games that wait on a board are fetched before anyone can play on.

import { join } from 'node:path';
import { Handover, type TakeGame } from '../board/handover.js';
import { Link } from '../board/link.js';
import { SerialDevice, type SerialBoard } from '../board/serial-device.js';
import type { Watch } from '../board/watch.js';
import { resultOfKept } from '../engine/kept-result.js';
import { knownRulesOf } from '../engine/rules.js';
import type { Flow } from '../flow/flow.js';
import { SCORES_FILE } from '../scores/file.js';
import { Store } from '../scores/store.js';
import { counted } from '../wording.js';

/** A board with no more games says nothing, so this much silence is the end. */
const QUIET_BEATS = 30;

interface Home {
  flow: Flow;
  data: string;
  /** The board's name before this flash. What waits was played before it, perhaps in another game. */
  formerName?: string;
}

/** Resolves with the number of games, once the board has no more. */
function fetchAll(watch: Watch, { flow, formerName }: Home, store: Store): Promise<number> {
  const deployed = knownRulesOf(flow);
  const former = deployed.find(({ board }) => board && board === formerName);
  const atHand = { ownGame: (former ?? watch.sketch).game, deployed, store };
  const origins = new Set<string>();
  let quietBeats = 0;
  const save: TakeGame = async (game, origin) => {
    await store.ask('save', await resultOfKept(game, origin, atHand));
    if (!origins.has(origin)) quietBeats = 0;
    origins.add(origin);
    return true;
  };
  return new Promise((resolve, reject) => {
    new Handover(watch, (game, origin) =>
      save(game, origin).catch((error: Error) => {
        reject(error);
        return false;
      }),
    );
    watch.on('beat', () => {
      if (!store.isBusy && ++quietBeats > QUIET_BEATS) resolve(origins.size);
    });
  });
}

export async function saveWaitingGames(board: SerialBoard, home: Home): Promise<void> {
  const [link, store] = [new Link(new SerialDevice(board)), new Store(join(home.data, SCORES_FILE))];
  try {
    const games = await new Promise<number>((resolve, reject) => {
      link.once('watching', (watch) => void fetchAll(watch, home, store).then(resolve, reject));
      link.once('problem', () => reject(new Error('the board does not answer')));
    });
    if (games > 0) console.log(`Saved ${counted(games, 'game')} that the board had played alone.`);
  } catch (error) {
    console.error(
      `Earlier games may still wait on the board: ${(error as Error).message}. Start the arcade to fetch them before you play on.`,
    );
  } finally {
    await link.close();
    await store.close();
  }
}
