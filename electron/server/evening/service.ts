import { buildEvening, planOf } from '../../../show/evening/plan/build.ts';
import { gamesOf } from '../../../show/evening/plan/matches.ts';
import { clockOf } from '../../../show/evening/plan/pace.ts';
import { ruleOf } from '../../../show/evening/plan/titles.ts';
import { inEnglish } from '../../../show/evening/state.ts';
import { seasonTables } from '../../../show/evening/views/boards.ts';
import { eveningFeed, eveningState } from '../../../show/evening/views/evening.ts';
import { FORMATS, ruleSetOf } from '../../../show/games/definitions.ts';
import type { EveningPreview } from '../../../show/wire/evening.ts';
import type { Parts } from '../parts.ts';
import type { Shows } from '../show/shows.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { PLAN_STORE, planSchema, planSection } from './plan-store.ts';

/** Tells the host's pages and the API of the evening, and keeps its plan for another night. */
export function eveningService(
  parts: Parts<'command' | 'events' | 'feed' | 'notify' | 'onClose' | 'route' | 'send' | 'show' | 'store'>,
  shows: Shows,
): ShowFileSection {
  const store = parts.store('evening-plan', PLAN_STORE);
  let waiting: NodeJS.Immediate | undefined;
  let noted = '';

  /** A plan that was made in rehearsal is worth keeping, unless the real show has its own. */
  function keepPlan(): void {
    const evening = shows.real.state.ledger.evening ?? shows.current.state.ledger.evening;
    const plan = evening ? JSON.stringify(planOf(evening)) : noted;
    // A plan from a show file stays until the open evening next changes.
    if (plan !== noted && plan !== JSON.stringify(store.value)) store.set(JSON.parse(plan));
    noted = plan;
  }

  function report(): void {
    waiting = undefined;
    const show = shows.current;
    const choices = FORMATS.map((format) => {
      const { game } = ruleSetOf(format);
      return [format, { lengths: game.lengths(show.world.rulesFor(format)), parts: game.optionalParts }];
    });
    parts.feed('evening', eveningFeed(show));
    parts.feed('eveningPlan', store.value);
    parts.feed('eveningChoices', Object.fromEntries(choices));
    parts.feed('seasons', seasonTables(show.state.ledger));
  }

  let told: unknown;
  parts.events.on('published', ({ cause }) => {
    const { evening } = shows.current.state.ledger;
    // A ruling that leaves the evening as it was has nothing to add.
    if (evening && evening === told && cause !== 'refresh' && cause !== 'rehearse') return;
    told = evening;
    keepPlan();
    // The screens are served first.
    waiting ??= setImmediate(report);
  });
  parts.onClose(() => clearImmediate(waiting));
  const open = shows.real.state.ledger.evening;
  if (open) noted = JSON.stringify(planOf(open));
  report();

  parts.route({ path: '/api/evening', run: () => eveningState(shows.current.state.ledger.evening) });

  parts.route({
    path: '/api/evening/order',
    run: () => ({ entries: eveningFeed(shows.current)?.entries ?? [] }),
  });
  parts.command('preview-evening', {
    fields: planSchema,
    run(plan): EveningPreview {
      const { world, order } = shows.current;
      const evening = buildEvening({ format: order.single.format, ...plan }, {}, 0);
      const minutes = Math.round(clockOf(evening, world).laterMs / 60_000);
      return { games: gamesOf(evening).length, minutes, rule: inEnglish(ruleOf(evening)) };
    },
  });
  return planSection(parts, store, shows, report);
}
