import type { Watch } from '../../../../board/watch.js';
import { runtime } from '../../../../engine/register.js';
import type { Visit } from '../../../../engine/visit.js';
import type { Source } from '../../../../flow/fields.js';
import { partsOfKind } from '../../../../flow/parts.js';
import { numberIn } from '../../../../flow/payloads.js';
import { partsOf } from '../../../../flow/wiring.js';
import bitCompose from '../../../../palette/bit-compose/definition.js';
import type { LiveSnapshot, Scene } from '../../snapshot.js';
import { PATTERN } from '../bit-compare/definition.js';
import definition from './definition.js';

const SCENES = ['ready', 'asking', 'right', 'wrong', 'final'] as const;

export default runtime(definition, (node, settings) => {
  const game = node.game(settings.game);
  const { scores, flow } = node.arcade;
  const tab = node.arcade.engine.tabOf(node.red);
  const compose = flow.nodes.find((each) => each.type === bitCompose.type && flow.tabOf(each) === tab);
  let shown: LiveSnapshot = { scene: 'idle', width: Number(compose?.width) || 4, pattern: 0 };
  const clock = node.timer(() => undefined, { isQuiet: true });
  let hasClock = false;
  let watchedPhase: string | undefined;

  /** A board that plays this game alone is followed in place of the flow. */
  const watched = (): Watch | undefined =>
    game.link?.watching?.sketch.game === game.key ? game.link.watching : undefined;
  const show = (changes: Partial<LiveSnapshot>): void => {
    shown = { ...shown, ...changes };
    changed();
  };
  const read = (source: Source): number | undefined => {
    const watch = watched();
    const value = watch && 'path' in source ? watch.variables.get(source.path) : node.read(source, {});
    return typeof value === 'number' ? value : undefined;
  };
  const followPhase = (): void => {
    const phase = watched() ? watchedPhase : game.visit?.phase;
    const scene: Scene = SCENES.find((each) => settings[each].includes(phase ?? '')) ?? 'idle';
    const [standing] = scores.standingsOf(game.station.id);
    // The final score is shown only once it is saved.
    if (scene === 'final' && !standing) return;
    show({
      scene,
      standing,
      number: read(settings.number),
      score: read(settings.score),
      level: read(settings.level),
    });
    node.status(scene);
  };

  const follow = (watch: Watch): (() => void) => {
    const leds = partsOfKind(partsOf(flow, game.station.board ?? ''), 'led');
    let last = '';
    const onVariables = (): void => {
      const now = JSON.stringify([watch.phase, [...watch.variables], watch.countdown]);
      if (now === last) return;
      if (watch.phase !== watchedPhase && settings.asking.includes(watch.phase ?? '')) shown.pattern = 0;
      [last, watchedPhase] = [now, watch.phase];
      followPhase();
    };
    const onPins = (): void => {
      const pattern = leds.reduce((sum, { pin, worth = 0 }) => sum + (watch.levels[pin] ? worth : 0), 0);
      if (shown.scene === 'asking' && watch.phase === watchedPhase && pattern !== shown.pattern)
        show({ pattern });
    };
    watch.on('variables', onVariables).on('pins', onPins);
    return () => void watch.off('variables', onVariables).off('pins', onPins);
  };
  const countdown = (): LiveSnapshot['countdown'] => {
    const { totalMs, endsAtMs = 0 } = watched()?.countdown ?? {};
    if (totalMs !== undefined) return { totalMs, leftMs: Math.max(0, endsAtMs - performance.now()) };
    return hasClock ? { totalMs: clock.totalMs, leftMs: clock.leftMs } : undefined;
  };

  const snapshot = (): LiveSnapshot => ({ ...shown, countdown: countdown() });
  const changed = node.feedPages(game.station, { snapshot, isPlaying: () => shown.scene !== 'idle' });
  node.listen(scores, 'change', followPhase);
  let followed = watched();
  let unfollow = followed && follow(followed);
  node.onClose(() => unfollow?.());
  if (game.link)
    node.listen(game.link, 'status', () => {
      if (watched() === followed) return;
      unfollow?.();
      followed = watched();
      unfollow = followed && follow(followed);
      watchedPhase = undefined;
      followPhase();
    });
  node.listen(game, 'entered', ({ phase }: Visit) => {
    hasClock = false;
    if (settings.asking.includes(phase)) shown.pattern = 0;
    game.lane.whenIdle(followPhase);
  });

  return (msg) => {
    if (msg.topic !== 'started') return show({ pattern: numberIn('msg.payload', msg.payload, PATTERN) });
    clock.start(Math.round(numberIn('msg.payload', msg.payload, { min: 0, max: 86_400 }) * 1000), msg);
    hasClock = true;
    followPhase();
  };
});
