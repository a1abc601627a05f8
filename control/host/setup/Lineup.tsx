import type { TargetedKeyboardEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { typing } from '../../../show/client/typing.ts';
import { formatMoney } from '../../../show/wire/money.ts';
import { nameInBothSeats, sameName } from '../../../show/wire/names.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import type { RuleSetSummary, Setup } from '../../../show/wire/setup.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';
import { Labelled } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import './lineup.css';

const hasHouseRules = ({ current, published }: RuleSetSummary) =>
  JSON.stringify({ ...current, unit: '' }) !== JSON.stringify({ ...published, unit: '' });

/** The game and the four names for the next `start`. */
export function Lineup({ link, view, setup }: PageProps & { setup: Setup }) {
  const { format, players, ruleSets } = setup;
  const chosen = ruleSets[format];
  const standing = view.standings[format];
  if (!chosen || !standing) return null;
  const { champion } = standing;
  const returning =
    champion &&
    [champion.seat, ...Object.values(CONTESTANT)].find((seat) => sameName(players[seat], champion.name));
  const twice = nameInBothSeats(players);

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
            <Labelled label={seat === returning ? '★ Returning champion' : chosen.seats[seat]}>
              <NameBox seat={seat} name={players[seat]} link={link} />
            </Labelled>
          </div>
        ))}
        <p class="names-note">
          {twice ? (
            <span class="bad" role="status">
              {twice}
            </span>
          ) : (
            champion && (
              <>
                <span>
                  ★ {champion.name}: {champion.wins} won, {formatMoney(champion.total, standing.unit)}.{' '}
                  {returning ? 'Type over the name to seat someone else.' : 'Not a contestant in this game.'}
                </span>
                {!returning && (
                  <button
                    type="button"
                    class="quiet"
                    onClick={() => link.tell({ type: 'lineup', asTyped: false })}
                  >
                    Bring back
                  </button>
                )}
                <button type="button" class="quiet" onClick={() => link.tell({ type: 'retire', format })}>
                  Retire
                </button>
              </>
            )
          )}
        </p>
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
        value.trim() && link.tell({ type: 'lineup', players: { [seat]: value }, asTyped: true })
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
  timeStamp,
  currentTarget: from,
}: TargetedKeyboardEvent<HTMLInputElement>): void {
  if (key !== 'Enter' || isComposing) return;
  const boxes = [...document.querySelectorAll<HTMLInputElement>('.names input')];
  const next = boxes[boxes.indexOf(from) + 1];
  from.blur();
  if (next) next.focus();
  else typing.mayGoOn(timeStamp);
}
