import type { GameFilter, ListedGame, Removal } from '../scores/results.js';
import { OFFLINE } from './connection.js';
import { fetchScores } from './scores-fetch.js';
import { arcadeUrl } from './urls.js';

export const CSV_URL = arcadeUrl('scores/export.csv');
export const ROUNDS_URL = arcadeUrl('scores/rounds.csv');

/** Rejects with a message for the user. */
async function ask<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const request = { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetchScores(path, request).catch(() => Promise.reject(new Error(OFFLINE)));
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Reply;
}

export function nameGame(id: number, name: string): Promise<object> {
  return ask('PUT', `names/${id}`, { name });
}

export interface Removed {
  removal: number;
}

export interface GamesPage {
  games: ListedGame[];
  hasMore: boolean;
}

export function removeGame(game: string, id: number): Promise<Removed> {
  return ask('DELETE', `${encodeURIComponent(game)}/id/${id}`);
}

export function clearLevel(game: string, rules: number, level: number): Promise<Removed> {
  return ask('DELETE', `${encodeURIComponent(game)}/level/${level}?rules=${rules}`);
}

export function undoRemoval(removal: number): Promise<object> {
  return ask('POST', `removals/${removal}/undo`);
}

export function readBin(game: string): Promise<Removal[]> {
  return ask('GET', `${encodeURIComponent(game)}/bin`);
}

export function emptyBin(game: string, upToRemoval: number): Promise<object> {
  return ask('DELETE', `${encodeURIComponent(game)}/bin/${upToRemoval}`);
}

/** A part of the filter that is empty asks for nothing. */
export function findGames(
  game: string,
  filter: Partial<Record<keyof GameFilter, string>>,
): Promise<GamesPage> {
  return ask('GET', `${encodeURIComponent(game)}/games?${new URLSearchParams(filter)}`);
}

export function joinRules(game: string, id: number, target: number): Promise<object> {
  return ask('PUT', `${encodeURIComponent(game)}/rules/${id}/joined/${target}`);
}

export function partRules(game: string, id: number): Promise<object> {
  return ask('DELETE', `${encodeURIComponent(game)}/rules/${id}/joined`);
}
