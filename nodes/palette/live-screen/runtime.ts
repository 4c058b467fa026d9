import type { Watch } from '../../board/watch.js';
import { runtime } from '../../engine/register.js';
import type { Visit } from '../../engine/visit.js';
import { attempt } from '../../flow/attempt.js';
import { partsOfKind } from '../../flow/parts.js';
import { numberIn } from '../../flow/payloads.js';
import type { Source } from '../../flow/source.js';
import { textOf } from '../../flow/stored.js';
import { partsOf } from '../../flow/wiring.js';
import type { LiveSnapshot, Scene, StationScreen } from '../../scores/snapshots.js';
import bitCompose from '../bit-compose/definition.js';
import { fillIn } from '../lcd/fill.js';
import { parseTemplate, type Template } from '../lcd/template.js';
import definition from './definition.js';
import { FollowedBoard, followFlow, type Followed } from './followed.js';

const SCENES = ['ready', 'asking', 'right', 'wrong', 'final'] as const;
/** Node-RED tells nobody when a flow variable changes. */
const LOOK_MS = 50;
const MOST_DRIFT_MS = 100;
const MOST_CHARACTERS = 200;
const PAYLOAD = parseTemplate('{{payload}}');

/** How to ask each live screen node what it shows. */
const screens = (): Set<{ game: string; current(): StationScreen }> => new Set();

export default runtime(definition, (node, settings) => {
  const game = node.game(settings.game);
  const { scores, flow, engine } = node.arcade;
  const { id, board } = game.station;
  const tab = engine.tabOf(node.red);
  const compose = flow.nodes.find((each) => each.type === bitCompose.type && flow.tabOf(each) === tab);
  const leds = partsOfKind(partsOf(flow, board ?? ''), 'led').filter(({ worth }) => worth);
  const station = {
    ...{ id, board, look: settings.look },
    title: textOf(
      flow.stored.find((each) => each.id === tab),
      'label',
    ),
    width: Number(compose?.width) || leds.length || 4,
  };
  let shown: StationScreen = { ...station, scene: 'idle', scores: [], standings: [] };
  let followed: Followed = followFlow(node, game);
  let lastPhase: string | undefined;
  /** From a wire, or from the LEDs. It stays while the verdict is shown, when the LEDs may be dark. */
  let givenAnswer = '';
  let isAnswerWired = false;
  const wiredClock = node.timer(() => undefined, { isQuiet: true });
  let ticker: NodeJS.Timeout | undefined;
  let lastTold = '';

  const numberOf = (source?: Source): number | undefined => {
    const value = source && attempt(() => followed.read(source));
    return typeof value === 'number' ? value : undefined;
  };
  const filled = (template: Template, read = (source: Source) => followed.read(source)): string =>
    attempt(() => fillIn(template, read).trim().slice(0, MOST_CHARACTERS)) ?? '';

  const readLeds = (): void => {
    if (settings.look !== 'binary' || (isAnswerWired && !watch)) return;
    givenAnswer = String(
      leds.reduce((sum, { pin, worth = 0 }) => sum + (followed.isHigh(pin) ? worth : 0), 0),
    );
  };
  const explanationOf = (scene: Scene): string => {
    // The final score comes with the reason why the game has ended.
    if (scene === 'final')
      return shown.scene === 'wrong' || shown.scene === 'final' ? (shown.explanation ?? '') : '';
    if (scene !== 'right' && scene !== 'wrong') return '';
    return (scene === 'wrong' && filled(settings.wrongText)) || filled(settings.explanation);
  };

  const look = (): void => {
    const { phase } = followed;
    const scene: Scene = SCENES.find((each) => settings[each].includes(phase ?? '')) ?? 'idle';
    const standings = scores.standingsOf(id);
    const isSaved = standings.length > 0 && standings.at(-1)?.player !== 1;
    // The final score is shown only once it is saved.
    if (scene === 'final' && !isSaved && game.rescues.size > 0) return;
    if (watch && scene === 'asking' && phase !== lastPhase) givenAnswer = '';
    lastPhase = phase;
    if (scene === 'asking') readLeds();
    shown = {
      ...{ ...station, scene, standings, explanation: explanationOf(scene) },
      question: filled(scene === 'ready' ? settings.readyText : settings.question),
      answer: filled(settings.answer) || givenAnswer,
      scores: (settings.score2 ? [settings.score, settings.score2] : [settings.score]).map(
        (source) => numberOf(source) ?? null,
      ),
      level: numberOf(settings.level),
    };
    if (scene === 'idle' || watch) ticker = void clearInterval(ticker);
    else ticker ??= setInterval(lookWhenIdle, LOOK_MS);
    tellIfChanged();
  };
  const lookWhenIdle = (): void => game.lane.whenIdle(() => all.has(own) && look());
  /** Called after each press and each timer, so that the screen need not wait for the ticker. */
  const follower = (handled: () => void): void => {
    if (ticker) lookWhenIdle();
    handled();
  };

  const current = (): StationScreen => {
    const { totalMs, leftMs } = wiredClock;
    const countdown = followed.roundClock ?? (wiredClock.isRunning() ? { totalMs, leftMs } : undefined);
    return { ...shown, countdown, gameClock: followed.gameClock };
  };
  let toldEndsMs: number[] = [];
  /** A page runs the clocks by itself, and is told again only when they differ from its own. */
  const tellIfChanged = (): void => {
    const { countdown, gameClock } = current();
    const endsMs = [countdown, gameClock].map((clock) =>
      clock?.leftMs ? performance.now() + clock.leftMs : 0,
    );
    const told = JSON.stringify([shown, countdown?.totalMs, gameClock?.totalMs]);
    const hasDrifted = endsMs.some((ms, index) => Math.abs(ms - (toldEndsMs[index] ?? 0)) > MOST_DRIFT_MS);
    if (told === lastTold && !hasDrifted) return;
    [lastTold, toldEndsMs] = [told, endsMs];
    node.status(shown.scene);
    changed();
  };

  const all = node.arcade.keep(screens);
  const own = { game: game.key, current };
  all.add(own);
  const snapshot = (): LiveSnapshot => ({
    ...current(),
    others: [...all]
      .filter((each) => each.game === game.key)
      .map((each) => each.current())
      .filter((each) => each.id !== id),
  });
  game.link?.schedule.followers.add(follower);
  node.onClose(() => {
    game.link?.schedule.followers.delete(follower);
    all.delete(own);
    followed.close?.();
    clearInterval(ticker);
  });
  const changed = node.feedPages(game.station, { snapshot, isPlaying: () => shown.scene !== 'idle' });

  /** A board that plays this game alone is followed in place of the flow. */
  let watch: Watch | undefined;
  const chooseFollowed = (): void => {
    const watching = game.link?.watching?.sketch.game === game.key ? game.link.watching : undefined;
    if (watching === watch) return;
    followed.close?.();
    watch = watching;
    followed = watch ? new FollowedBoard(watch, look) : followFlow(node, game);
    look();
  };
  if (game.link) node.listen(game.link, 'status', chooseFollowed);
  chooseFollowed();
  node.listen(scores, 'change', lookWhenIdle);
  node.listen(node.arcade, 'deployed', lookWhenIdle);
  node.listen(game, 'entered', ({ phase }: Visit) => {
    if (watch) return;
    // The new phase's nodes have not run yet, so this is what the player has left.
    if (shown.scene === 'asking') readLeds();
    if (settings.asking.includes(phase)) givenAnswer = '';
    wiredClock.stop();
    lookWhenIdle();
  });

  return (msg) => {
    if (msg.topic === 'started') {
      wiredClock.start(Math.round(numberIn('msg.payload', msg.payload, { min: 0, max: 86_400 }) * 1000), msg);
    } else {
      isAnswerWired = true;
      givenAnswer = fillIn(PAYLOAD, () => msg.payload).slice(0, MOST_CHARACTERS);
    }
    lookWhenIdle();
  };
});
