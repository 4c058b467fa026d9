import type { Part } from '../flow/parts.js';
import type { Model } from '../flow/pinouts.js';

export interface GlassView {
  cells: number[];
  /** The controller's eight user glyphs, eight rows each. */
  glyphs: number[];
  backlight: boolean;
}

export interface SoundView {
  /** Counts the notes, so that one too short for any view to catch is heard all the same. */
  notes: number;
  hz: number;
  isSounding: boolean;
}

/** What one sees when looking at a board. Lists are indexed by pin. */
export interface BoardView {
  brightness: number[];
  /** Set where the page has to animate a pulse itself, since a real board does not report it. */
  pulsePeriodsMs?: number[];
  /** The contacts that are closed: buttons by their pin, and keys from FIRST_KEY_CONTACT on. */
  closed: number[];
  /** Pots, from 0 to 1023. */
  turned: number[];
  glass?: GlassView;
  sound?: SoundView;
  /** What each other part shows, by its place. A real board gives what the flow has written to a pin. */
  states?: Record<string, unknown>;
  shorts: string[];
  /** The emulator has lately had to drop time. */
  isLagging?: boolean;
}

/** What a hand does to an emulated board. */
export type Touch =
  | { type: 'press'; contact: number; down: boolean }
  | { type: 'turn'; pin: number; value: number }
  | { type: 'set'; place: string; value: number };

export type LinkState = 'connecting' | 'ready' | 'asleep' | 'down' | 'watching';

/** Everything that a page needs, so that any one message is enough. */
export interface BoardSnapshot {
  state: LinkState;
  problem?: string;
  /** The last error of a node on the board's tabs, since the last deploy. */
  flowError?: string;
  isEmulated: boolean;
  /** Set where the chip plays the compiled game by itself. */
  isAlone?: true;
  /** Set while an editor holds the game still, or steps through it. */
  isPaused?: true;
  /** Set where that game is not the one that the deployed flow gives. */
  sketchNotice?: string;
  /** Missing while the flows name no such board, or no one model for it. */
  model?: Model;
  parts: Part[];
  view?: BoardView;
}

/** A page hears from the server at least this often. */
export const KEEP_ALIVE_MS = 1000;

/** Node-RED's own login, where it has adminAuth. */
export interface EditorLogin {
  /** The admin API's path, with a slash at its end. */
  root: string;
  hasEditor: boolean;
}

/** Set in the editor's theme by a launcher that has a password. */
export const LOGOUT_MENU_ITEM = 'menu-item-arcade-logout';

/** A socket is closed with this code when its login has ended. */
export const LOGIN_ENDED = 4401;

/** The first message on each of a page's sockets. */
export interface Welcome {
  mayAct: boolean;
  /** Whether there is a password to log in with. */
  hasPassword: boolean;
  editorLogin?: EditorLogin;
}
