// The feeds of the scores. Each is named KEY for a game's current rules, or KEY/ID for one of its rule sets.

import type { Arcade } from '../../engine/arcade.js';
import { partsOfKind, shownWorthOf } from '../../flow/parts.js';
import { textOf } from '../../flow/stored.js';
import { partsOf } from '../../flow/wiring.js';
import { dayOf, type Leaderboard, type RuleSet } from '../../scores/results.js';
import type { WhichRules } from '../../scores/rule-sets.js';
import { standingsIn, type Scorekeeper } from '../../scores/scorekeeper.js';
import {
  leaderOf,
  type LeadersSnapshot,
  type StationSnapshot,
  type StatsSnapshot,
} from '../../scores/snapshots.js';
import type { OpenSubject } from './feed.js';

/** "Today" ends at midnight, with nothing else to tell of it. */
const REFRESH_MS = 60_000;
/** For this long after their last game, players may miss the leaderboards of earlier rules. */
const MISSED_MS = 7 * 86_400_000;

interface Watched {
  arcade: Arcade;
  keeper: Scorekeeper;
  game: string;
  which: WhichRules;
}

function ruleSetsOf({ keeper, game }: Watched, currentKeys = keeper.currentRules(game)): Promise<RuleSet[]> {
  return keeper.store.ask('ruleSets', game, currentKeys);
}

async function stationsOf(watched: Watched): Promise<StationSnapshot[]> {
  const { arcade, keeper, game } = watched;
  const hasVariants = new Set(keeper.currentRules(game)).size > 1;
  const ended = [...keeper.lastGames.keys()];
  const stations = [...arcade.engine.games]
    .filter(({ key }) => key === game)
    .sort((one, other) => ended.indexOf(one.station.id) - ended.indexOf(other.station.id));
  return Promise.all(
    stations.map(async ({ station: { id, board }, plan }) => {
      const sets = hasVariants ? await keeper.read(() => ruleSetsOf(watched, [plan.rules.key])) : [];
      const own = sets?.find(({ isCurrent }) => isCurrent);
      return {
        board,
        rules: own && leaderOf(own),
        standings: keeper.standingsOf(id),
        ranked: (keeper.rankedGames.get(id) ?? []).map(standingsIn),
      };
    }),
  );
}

function hasRulesChanged(ruleSets: RuleSet[], leaderboards: Leaderboard[]): boolean {
  const current = ruleSets.filter(({ isCurrent }) => isCurrent).map(leaderOf);
  const since = leaderboards.length > 0 ? Date.now() - MISSED_MS : 0;
  const isMissed = (set: RuleSet): boolean => !current.includes(leaderOf(set)) && (set.lastAt ?? 0) > since;
  return current.length > 0 && ruleSets.some(isMissed);
}

async function leadersSnapshot(watched: Watched): Promise<LeadersSnapshot> {
  const { keeper, game, which } = watched;
  const [leaderboards = [], ruleSets = []] =
    (await keeper.read(() =>
      Promise.all([keeper.store.ask('leaderboards', game, dayOf(Date.now()), which), ruleSetsOf(watched)]),
    )) ?? [];
  return {
    leaderboards,
    stations: await stationsOf(watched),
    hasRulesChanged: hasRulesChanged(ruleSets, leaderboards),
    problem: keeper.problem,
  };
}

function patternsOf({ arcade: { engine, flow }, game }: Watched): number | undefined {
  const boards = [...engine.games]
    .filter(({ key }) => key === game)
    .map(({ station }) => station.board ?? '');
  const worths = boards
    .flatMap((board) => partsOfKind(partsOf(flow, board), 'led'))
    .flatMap((led) => shownWorthOf(led) ?? []);
  return worths.length > 0 ? 2 * Math.max(...worths) : undefined;
}

async function statsSnapshot(watched: Watched): Promise<StatsSnapshot> {
  const { arcade, keeper, game, which } = watched;
  const [stats, ruleSets = [], played = []] =
    (await keeper.read(() =>
      Promise.all([
        keeper.store.ask('stats', game, dayOf(Date.now()), which),
        ruleSetsOf(watched),
        keeper.store.ask('gameCounts'),
      ]),
    )) ?? [];
  const games = [
    ...arcade.flow.withRole('game').map((node) => ({
      key: textOf(node, 'key').toLowerCase(),
      title: textOf(node, 'name') || textOf(node, 'key'),
    })),
    ...played.map(({ game: key }) => ({ key, title: `${key} (not deployed)` })),
  ];
  return {
    games: games.filter((each) => each === games.find(({ key }) => key === each.key)),
    ruleSets,
    stats,
    patterns: patternsOf(watched),
  };
}

export function scoreSubjects(arcade: Arcade): Record<string, OpenSubject> {
  const subjectOf =
    (snapshotOf: (watched: Watched) => Promise<object>): OpenSubject =>
    (name, changed) => {
      const [, game = name, rules] = /^(.*)\/(\d{1,15})$/.exec(name) ?? [];
      const keeper = arcade.scores.on('change', changed);
      const refresh = setInterval(changed, REFRESH_MS);
      return {
        snapshot: () => {
          const current = arcade.scores;
          return snapshotOf({
            arcade,
            keeper: current,
            game,
            which: rules ? Number(rules) : current.currentRules(game),
          });
        },
        close: () => {
          keeper.off('change', changed);
          clearInterval(refresh);
        },
      };
    };
  return { leaders: subjectOf(leadersSnapshot), stats: subjectOf(statsSnapshot) };
}
