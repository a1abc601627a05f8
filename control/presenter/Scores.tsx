import { formatMoney } from '../../show/wire/money.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';
import { CONTESTANT, partnerOf } from '../../show/wire/seating.ts';
import { type Seat, TEAMS, type Team } from '../../show/wire/terms.ts';
import { Fit } from '../ui/Fit.tsx';
import { useFeed, useSecondsLeft } from '../ui/hooks.ts';
import type { Props } from './props.ts';

const HURRY_SECONDS = 5;

export function Gauges({ link, view: { clock, cluesLeft, awaiting, tallies } }: Props) {
  const seconds = useSecondsLeft(link, clock);
  if (tallies) return null;
  return (
    <>
      {cluesLeft !== null && !['start', 'next', 'solve'].includes(awaiting) && (
        <p class="gauge">
          <b>{cluesLeft}</b> {cluesLeft === 1 ? 'clue' : 'clues'} left
        </p>
      )}
      {seconds !== null && (
        <p role="timer" class={seconds <= HURRY_SECONDS ? 'gauge hurry' : 'gauge'}>
          <b>{seconds}</b> {clock?.running ? 'seconds' : 'held'}
        </p>
      )}
    </>
  );
}

function roleOf({ turn, awaiting }: PresenterView, seat: Seat): string | null {
  if (seat === turn?.guesser) return awaiting === 'solve' ? 'solves' : 'guesses';
  return seat === turn?.giver ? 'gives' : null;
}

const seatsOf = (team: Team) => [CONTESTANT[team], partnerOf(team, false)];

function TeamCard({ view, team }: { view: PresenterView; team: Team }) {
  const podium = view.podiums?.[team];
  const people = podium?.people ?? seatsOf(team).map((seat) => ({ seat, name: view.toPlay?.[seat] ?? '' }));
  const up = people.some(({ seat }) => roleOf(view, seat));
  return (
    <div class={`team team-${team} ${up ? 'team-up' : ''}`}>
      <ul>
        {people.map(({ seat, name }) => (
          <li key={seat}>
            <Fit text={name} /> <em>{roleOf(view, seat)}</em>
          </li>
        ))}
      </ul>
      {podium && <b>{formatMoney(podium.score, '')}</b>}
    </div>
  );
}

/** Who is playing, whose turn it is and the score. Before a game it names those who will play. */
export function Scores({ link, view }: Props) {
  const race = useFeed(link, 'race');
  const { tallies, podiums, toPlay, armed } = view;
  const newcomers =
    toPlay &&
    podiums &&
    TEAMS.some((team) => podiums[team].people.some(({ seat, name }) => name !== toPlay[seat]));
  const pair = (team: Team) =>
    seatsOf(team)
      .map((seat) => toPlay?.[seat])
      .join(' and ');
  const buzzed = race?.winner?.name;
  return (
    <>
      {tallies ? (
        <ol class="tallies" aria-label="Tallies">
          {tallies.map(({ id, name, tally }) => (
            <li key={id}>
              <span>{name}</span> <b>{tally}</b>
            </li>
          ))}
        </ol>
      ) : (
        (podiums || toPlay) && (
          <section class="teams" aria-label="Scores and turn">
            {TEAMS.map((team) => (
              <TeamCard key={team} view={view} team={team} />
            ))}
          </section>
        )
      )}
      {newcomers && <Fit class="to-play" text={`Next to play: ${pair('a')} against ${pair('b')}`} />}
      {(tallies || !view.turn) && (buzzed || armed) && (
        <p class="race">{buzzed ? `${buzzed} buzzed` : 'The buzzers are armed'}</p>
      )}
    </>
  );
}
