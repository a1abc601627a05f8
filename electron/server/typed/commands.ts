import * as z from 'zod';
import { judgeTypedClue, tidyTyped } from '../../../show/evening/typed/judging.ts';
import { warningsOf } from '../../../show/evening/typed/warnings.ts';
import { MAX_JUDGED } from '../../../show/wire/advice.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { ClueWarnings, TypedKind } from '../../../show/wire/typed.ts';
import type { Judge } from '../judge/judge.ts';
import type { Client, Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import type { Publisher } from '../show/publisher.ts';
import type { HostingStore } from './switches.ts';

const JUDGED = ['clue', 'guess', 'check-clue'];

const textFields = z.object({
  text: z.string().max(MAX_JUDGED).transform(tidyTyped).pipe(z.string().min(1, 'cannot be empty')),
});

/** `clue` is added with the games' other commands, since it needs no text. */
export function addTypedCommands(
  parts: Parts<'command' | 'feed' | 'intercept'>,
  publisher: Publisher,
  judge: Judge,
  hosting: HostingStore,
): void {
  // The lexicon is waited for before the turn is checked, so that nothing comes between that and the step.
  parts.intercept((command, _, proceed) =>
    JUDGED.includes(command.type) && command.text && !judge.isReady
      ? judge.ready().then(() => proceed(command))
      : proceed(command),
  );

  const onTurnFor =
    (kind: TypedKind) =>
    ({ screen }: Client) => {
      const typing = isSeat(screen) ? publisher.view(screen).typing : null;
      return typing?.kind === kind && typing.open;
    };

  parts.command('guess', {
    fields: textFields,
    allow: onTurnFor('guess'),
    run: ({ text }) => publisher.publish('guess', publisher.show.command({ type: 'guess', text })),
  });

  parts.command('check-clue', {
    fields: textFields,
    allow: onTurnFor('clue'),
    run({ text }): ClueWarnings {
      const { state, say } = publisher.show;
      const warnings = warningsOf(judgeTypedClue(state, text, judge), hosting.value.noHost);
      return { warnings: warnings.map((warning) => say(warning)) };
    },
  });

  parts.feed('typedPlay', hosting.value.typedPlay);
  parts.command('typed-play', {
    fields: switchFields,
    run({ on = !hosting.value.typedPlay }) {
      hosting.set({ ...hosting.value, typedPlay: on });
      parts.feed('typedPlay', on);
      publisher.publish('refresh');
    },
  });
}
