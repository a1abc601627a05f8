import type { TargetedKeyboardEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatMoney } from '../../../show/wire/money.ts';
import type { RuleSetSummary, Setup } from '../../../show/wire/setup.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';
import { Labelled } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import './lineup.css';

const hasHouseRules = ({ current, published }: RuleSetSummary) =>
  JSON.stringify(current) !== JSON.stringify(published);

/** The game and the four names for the next `start`. */
export function Lineup({ link, view, setup }: PageProps & { setup: Setup }) {
  const { format, players, ruleSets } = setup;
  const chosen = ruleSets[format];
  const champion = view.standings[format]?.champion;
  if (!chosen) return null;

  return (
    <>
      <fieldset class="formats">
        <legend class="unseen">Game</legend>
        {Object.entries(ruleSets).map(([each, ruleSet]) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === format}
            onClick={() => link.tell({ type: 'lineup', format: each })}
          >
            <b>{ruleSet.name}</b>
            <small>{hasHouseRules(ruleSet) ? 'With your house rules' : ruleSet.about}</small>
          </button>
        ))}
      </fieldset>
      <div class="names">
        {SEATS.map((seat) => (
          <div key={seat} class={seat < 'p3' ? 'name-a' : 'name-b'}>
            <Labelled label={champion?.seat === seat ? '★ Returning champion' : chosen.seats[seat]}>
              {champion?.seat === seat ? (
                <input key="champion" value={champion.name} readOnly onKeyDown={moveOnEnter} />
              ) : (
                <NameBox key="name" seat={seat} name={players[seat]} link={link} />
              )}
            </Labelled>
            {champion?.seat === seat && (
              <p class="reign">
                {champion.wins} won, {formatMoney(champion.total, String(chosen.current.unit))}
                <button type="button" class="quiet" onClick={() => link.tell({ type: 'retire', format })}>
                  Retire
                </button>
              </p>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

/** Saves as it is typed in, and takes outside changes only while it is not. */
function NameBox({ link, seat, name }: Pick<PageProps, 'link'> & { seat: Seat; name: string }) {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.current && document.activeElement !== box.current) box.current.value = name;
  }, [name]);
  return (
    <input
      ref={box}
      maxLength={60}
      autocomplete="off"
      spellcheck={false}
      onFocus={(event) => event.currentTarget.select()}
      onInput={({ currentTarget: { value } }) =>
        value.trim() && link.tell({ type: 'lineup', players: { [seat]: value } })
      }
      onBlur={({ currentTarget }) => {
        currentTarget.value = currentTarget.value.trim() || name;
      }}
      onKeyDown={moveOnEnter}
    />
  );
}

/** To the next name, whose letters would otherwise be taken for the host's keys. */
function moveOnEnter({
  key,
  isComposing,
  currentTarget: from,
}: TargetedKeyboardEvent<HTMLInputElement>): void {
  if (key !== 'Enter' || isComposing) return;
  const boxes = [...document.querySelectorAll<HTMLInputElement>('.names input')];
  from.blur();
  boxes
    .slice(boxes.indexOf(from) + 1)
    .find((box) => !box.readOnly)
    ?.focus();
}
