import { profileOf } from '../../wire/production.ts';
import { SEATS, type Team } from '../../wire/terms.ts';
import { entriesOf } from '../plan/evening.ts';
import { contestsOf } from '../plan/matches.ts';
import { messages as m } from '../plan/messages.ts';
import { winnerOf } from '../plan/table.ts';
import type { Show } from '../show.ts';
import { type Credits, matchOn } from './credits.ts';
import type { GameSnapshot } from './game-snapshot.ts';
import { type Sentence, sentences, teamInWords } from './sentences.ts';

function overTitles(show: Show, own: string, { gameName }: Credits): Sentence[] {
  const { credits, prizes, slides } = show.world.production();
  const { evening } = show.state.ledger;
  const welcome = [own, credits.host && m.yourHost(credits), credits.client && m.welcomeFrom(credits)];
  const match = matchOn(show);
  if (!evening || !match || !gameName) return welcome;
  const earlier = entriesOf(evening).slice(0, evening.order.indexOf(match.id));
  const hasOpened = earlier.some((entry) => {
    if (entry.kind === 'game') return entry.result?.played;
    return (
      entry.kind === 'slide' &&
      !entry.skipped &&
      slides.find(({ id }) => id === entry.slide)?.kind !== 'walk-in'
    );
  });
  const contests = contestsOf(evening).filter(({ state }) => state === 'due' || state === 'played');
  const prize = [contests[0], contests.at(-1)].includes(match) && prizes.evening?.name;
  const atStake = prize && m.playingFor({ prize });
  return hasOpened ? [m.beginGame({ title: gameName }), atStake] : [...welcome, atStake];
}

/** Adds to a game's own script what only the evening and the producer know. */
export function gameScript(
  show: Show,
  { picture, desk, players, status }: GameSnapshot,
  credits: Credits,
): string {
  const { scene, podiums, scoring, ruling, bed } = picture;
  const { record, table, ledger } = show.state;
  const { presentedBy, pairsWin, teamNames } = credits;
  const peopleOf = (team: Team) => podiums?.[team].people.map(({ name }) => name) ?? [];
  const named = (team: Team) => teamInWords({ name: teamNames?.[team] ?? '', people: peopleOf(team) });

  function parts(): Sentence[] {
    if (scene.kind === 'titles') return overTitles(show, desk.say, credits);
    if (scene.kind === 'introductions') {
      const profiles = SEATS.map((seat) => {
        const line = profileOf(show.world.production(), players[seat])?.line.replace(/[.\s]+$/, '');
        return line && m.profile({ name: players[seat], line });
      });
      return [pairsWin ? m.meet({ left: named('a'), right: named('b') }) : desk.say, ...profiles];
    }
    const afterBonus = table?.game.winStage(table.charts) === 'paid' && status.awaiting === 'start';
    const noneNext = ledger.evening && winnerOf(ledger.evening);
    if (afterBonus && status.winner && matchOn(show) && (scene.kind === 'winner' || noneNext))
      return [m.applause({ team: named(status.winner) })];
    if (scene.kind === 'winner') {
      const won = record?.prizes?.game && m.thePrize({ prize: record.prizes.game });
      if (pairsWin) return [m.announcePair({ team: named(scene.team) }), won];
      return [
        desk.say,
        scoring.in !== 'cards' && m.partnerToo({ partner: peopleOf(scene.team)[1] ?? '' }),
        won,
      ];
    }
    const opensRound = status.awaiting === 'next' && bed === 'think' && !ruling;
    return [desk.say, presentedBy && opensRound && m.presentedBy({ sponsor: presentedBy.name })];
  }
  return show.say(sentences(...parts()));
}
