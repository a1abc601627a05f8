import { useState } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import type { PhoneScreen } from '../../../show/wire/phones.ts';
import { SEATS } from '../../../show/wire/terms.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Dialog, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import { KeyCap } from '../KeyCap.tsx';
import type { PageProps } from '../page.ts';
import { openScreen } from '../screens/open-screen.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { CodeCard } from './CodeCard.tsx';
import { type EveningCode, EveningPhones } from './EveningPhones.tsx';
import { ScreenRow } from './ScreenRow.tsx';
import './phones.css';

const SEAT_NAMES = { p1: 'Seat 1, left', p2: 'Seat 2, left', p3: 'Seat 3, right', p4: 'Seat 4, right' };

export function PhonesPage({ link, view }: PageProps) {
  const { players } = useCurrentOrNextGame({ link, view });
  const joining = useFeed(link, 'joining');
  const screens = useFeed(link, 'privateScreens');
  const cueCards = useFeed(link, 'cueCards') ?? false;
  const typedPlay = useFeed(link, 'typedPlay') ?? false;
  const prompter = useFeed(link, 'prompter') ?? false;
  const [showing, setShowing] = useState<PhoneScreen | EveningCode | null>(null);
  const evening = useFeed(link, 'evening');
  const personPhones = useFeed(link, 'personPhones');
  const [revoking, setRevoking] = useState<PhoneScreen | null>(null);
  const { problem, attempt } = useAttempt();
  if (!joining || !screens) return null;

  const send = (command: Command) => attempt(() => link.send(command));
  const nameOf = (screen: PhoneScreen) =>
    ({ ...(evening ? SEAT_NAMES : players), givers: 'Shared monitor', presenter: 'Presenter' })[screen];
  const row = (screen: PhoneScreen) => (
    <ScreenRow
      key={screen}
      name={nameOf(screen)}
      state={screens[screen]}
      showing={joining.addresses?.[screen] ? showing === screen : null}
      onShow={() => setShowing(showing === screen ? null : screen)}
      onOpen={() => attempt(() => openScreen(link, screen))}
      onRevoke={() => setRevoking(screen)}
    />
  );
  const { givers, confirmed } = view.monitor;
  const code =
    typeof showing === 'string'
      ? {
          name: nameOf(showing),
          address: joining.addresses?.[showing],
          joined: ['connected', 'word'].includes(screens[showing].link),
        }
      : showing && {
          ...showing,
          ...(showing.person && { joined: personPhones?.[showing.person] === 'here' }),
        };

  return (
    <div class="phones">
      <div class="stack">
        <Problem text={problem} />
        <Card
          title="Players’ screens"
          aside={
            <Switch
              label="Let phones join"
              on={joining.open}
              onChange={(on) => send({ type: 'phones', on })}
            />
          }
        >
          {joining.networks.length > 1 && (
            <Labelled label="The network that the phones are on">
              <select
                value={joining.chosen ?? ''}
                onChange={(event) => send({ type: 'phones-network', address: event.currentTarget.value })}
              >
                {joining.networks.map(({ name, address }) => (
                  <option key={address} value={address}>
                    {name} ({address})
                  </option>
                ))}
              </select>
            </Labelled>
          )}
          {evening && (
            <EveningPhones
              link={link}
              people={evening.people}
              shared={joining.addresses?.waiting ?? null}
              onShow={setShowing}
            />
          )}
          <ul class="phone-rows">{SEATS.map(row)}</ul>
          <Switch
            label="Typed play: phones have a field for clues and guesses"
            on={typedPlay || view.noHost}
            disabled={view.noHost}
            onChange={(on) => send({ type: 'typed-play', on })}
          />
        </Card>
        <Card
          title="The presenter’s handheld"
          aside={
            <Switch
              label="Read-only, as a prompter"
              on={prompter}
              onChange={(on) => send({ type: 'prompter', on })}
            />
          }
        >
          <ul class="phone-rows">{row('presenter')}</ul>
          <p class="soft">
            Host from a phone or tablet. It shows every word{prompter ? '' : ' and runs the show'}, so keep
            its code from the players.
          </p>
        </Card>
        <Card title="No phones? One shared monitor">
          <ul class="phone-rows">{row('givers')}</ul>
          <div class="monitor-confirm">
            <p class="soft">
              It goes blank at every change of givers, until you confirm that the right people face it. On the
              Play page the key is <KeyCap link={link} action="monitor" />.
            </p>
            {givers.length > 0 &&
              (confirmed ? (
                <p class="good">✓ Facing {givers.join(' and ')}</p>
              ) : (
                <button type="button" class="primary" onClick={() => send({ type: 'confirm-givers' })}>
                  Only {givers.join(' and ')} can see it
                </button>
              ))}
          </div>
        </Card>
        <p class="line">
          <Switch
            label="No screens: the givers read from printed cue cards"
            on={cueCards}
            onChange={(on) => send({ type: 'cue-cards', on })}
          />
          <a href="#print">Print them</a>
        </p>
      </div>
      <CodeCard joining={joining} inEvening={Boolean(evening)} showing={code} />
      {revoking && (
        <Dialog title="Revoke this code?" onClose={() => setRevoking(null)}>
          <p>
            Every screen that is open for <strong>{nameOf(revoking)}</strong> goes blank, and the old code
            stops working. A new code takes its place.
          </p>
          <button
            type="button"
            class="danger"
            onClick={() => send({ type: 'revoke', screen: revoking }).then(() => setRevoking(null))}
          >
            Revoke the code
          </button>
        </Dialog>
      )}
    </div>
  );
}
