import { useState } from 'preact/hooks';
import { MATERIAL } from '../../../show/games/material.ts';
import type { Selection, Stock } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import { LEVELS } from './draft.ts';
import { OrderDialog } from './OrderDialog.tsx';
import { ResetPlayed } from './ResetPlayed.tsx';
import { isLaunched, type LibraryProps, sentenceCase, toggled } from './shared.ts';

const ORDERS: Record<Selection['order'], string> = {
  shuffled: 'Shuffled',
  written: 'As written in the packs',
  fixed: 'A fixed running order',
};

export function DrawPanel(shared: LibraryProps) {
  const { link, library, send } = shared;
  const { selection } = library;
  const [ordering, setOrdering] = useState(false);
  const check = useFeed(link, 'preflight')?.material;
  const choose = (change: Partial<Selection>) => send({ type: 'choose-words', ...change });

  return (
    <Card title="This show">
      <dl class="words-stock">
        {(Object.entries(library.stock) as [Kind, Stock][]).map(([kind, { unplayed, total, borrowed }]) => (
          <div key={kind}>
            <dt>{sentenceCase(MATERIAL[kind].names[1])}</dt>
            <dd>
              <b class={unplayed ? '' : 'bad'}>{unplayed.toLocaleString('en')}</b> of{' '}
              {total.toLocaleString('en')} left
              {borrowed && <span class="warn">from the starter library</span>}
            </dd>
          </div>
        ))}
      </dl>
      <ResetPlayed {...shared} />
      {check && !check.ok && <p class="warn words-small">{check.text}</p>}
      {isLaunched(library) ? (
        <p class="soft words-small">Playing the files given with --pack, in their order.</p>
      ) : (
        <Labelled label="Order">
          <select
            value={selection.order}
            onChange={(event) => choose({ order: event.currentTarget.value as Selection['order'] })}
          >
            {Object.entries(ORDERS).map(([order, label]) => (
              <option key={order} value={order}>
                {label}
              </option>
            ))}
          </select>
        </Labelled>
      )}
      {library.playsFirst && (
        <div class="words-played words-small">
          <span class="soft">What you added last plays first</span>
          <button type="button" onClick={() => choose({ first: [] })}>
            Not first
          </button>
        </div>
      )}
      {selection.order === 'fixed' && (
        <p class="soft words-small">
          Press + beside items in any pack. When they run out, the shuffle takes over.
        </p>
      )}
      <div class="line words-small">
        <button type="button" onClick={() => setOrdering(true)}>
          {selection.order === 'fixed' ? 'Arrange the order' : 'See what is next'}
        </button>
        {selection.order === 'shuffled' && (
          <button type="button" onClick={() => send({ type: 'shuffle-words' })}>
            Shuffle again
          </button>
        )}
      </div>
      {!isLaunched(library) && (
        <>
          <Chips
            legend="Difficulty"
            options={LEVELS}
            chosen={selection.difficulties}
            onChange={(difficulties) => choose({ difficulties })}
          />
          {library.themes.length > 0 && (
            <Chips
              legend="Themes"
              options={library.themes}
              chosen={selection.themes}
              onChange={(themes) => choose({ themes })}
            />
          )}
        </>
      )}
      {ordering && <OrderDialog {...shared} onClose={() => setOrdering(false)} />}
    </Card>
  );
}

function Chips<T extends string>(props: {
  legend: string;
  options: readonly T[];
  chosen: T[];
  onChange(chosen: T[]): void;
}) {
  return (
    <fieldset class="words-chips">
      <legend>{props.legend}</legend>
      <button type="button" aria-pressed={!props.chosen.length} onClick={() => props.onChange([])}>
        Any
      </button>
      {props.options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={props.chosen.includes(option)}
          onClick={() => props.onChange(toggled(props.chosen, option))}
        >
          {sentenceCase(option)}
        </button>
      ))}
    </fieldset>
  );
}
