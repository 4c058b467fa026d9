export const FLAG = '⚑';
const NUMBERS = ['', '0', '1', '2', '3', '4', '5', '6', '7', '8'];
const AUTO_KEY = 'arcade-auto-chalk';
const MARKS_KEY = 'arcade-chalk';

/** What the player has chalked. It stays in this tab, outlives a reload, and is wiped for a new game. */
export class Chalk {
  private board = JSON.parse(sessionStorage.getItem(MARKS_KEY) ?? '{"marks":{}}') as {
    gameId?: string;
    marks: Partial<Record<number, string>>;
  };

  get isAutomatic(): boolean {
    return localStorage.getItem(AUTO_KEY) !== 'false';
  }

  set isAutomatic(isOn: boolean) {
    localStorage.setItem(AUTO_KEY, String(isOn));
  }

  followGame(gameId: string): void {
    if (gameId !== this.board.gameId) this.board = { gameId, marks: {} };
  }

  at(dot: number): string {
    return this.board.marks[dot] ?? '';
  }

  write(dot: number, mark: string): void {
    this.board.marks[dot] = mark;
    sessionStorage.setItem(MARKS_KEY, JSON.stringify(this.board));
  }

  toggleFlag(dot: number): void {
    this.write(dot, this.at(dot) === FLAG ? '' : FLAG);
  }

  nextNumber(dot: number): void {
    this.write(dot, NUMBERS[Math.max(0, NUMBERS.indexOf(this.at(dot))) + 1] ?? '');
  }
}
