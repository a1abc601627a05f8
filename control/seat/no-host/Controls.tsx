import type { Link } from '../../../show/client/link.ts';
import type { MessageValue, Say } from '../../../show/wire/catalogue.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { SeatControls } from '../../../show/wire/no-host.ts';
import { useSettled } from '../use-settled.ts';
import { GameChoice, NameForm } from './Lobby.tsx';
import { messages } from './messages.ts';
import { Rulings } from './Rulings.tsx';

interface Props {
  link: Link;
  say: Say;
  controls: SeatControls;
  revision: number;
  /** For a step of the game, which must land once. */
  tap(command: Command): void;
}

/** What a seat does in the host's place. */
export function Controls({ link, say, controls, revision, tap }: Props) {
  const { rulings, inTime, giveUp, goOn, hold, appeal, lobby } = controls;
  // These buttons take each other's places, so the second half of a double tap must find them asleep.
  const settled = useSettled(JSON.stringify([revision, hold, appeal?.step]));
  const tell = (type: string) => () => link.tell({ type, revision });
  const button = (label: MessageValue, onClick: () => void, look?: string) => (
    <button type="button" class={look} disabled={!settled} onClick={onClick}>
      {say(label)}
    </button>
  );

  if (appeal && appeal.step !== 'raise')
    return (
      <section class="appeal">
        <p>{appeal.line}</p>
        {appeal.step === 'agree' && button(messages.agree(), tell('appeal'), 'primary')}
        {button(appeal.step === 'agree' ? messages.disagree() : messages.withdraw(), tell('drop-appeal'))}
      </section>
    );
  return (
    <>
      {lobby && <NameForm link={link} say={say} />}
      {lobby && <GameChoice link={link} say={say} lobby={lobby} />}
      {goOn && button(goOn, tell(lobby ? 'start' : 'go-on'), 'primary go-on')}
      {rulings.length > 0 && <Rulings say={say} controls={controls} revision={revision} rule={tap} />}
      {(hold || appeal) && (
        <div class="tools">
          {hold &&
            button(
              messages[hold](),
              () => link.tell({ type: hold }),
              hold === 'resume' ? 'primary' : undefined,
            )}
          {inTime && button(messages.inTime(), () => tap({ type: 'in-time' }))}
          {giveUp && button(messages.giveUp(), () => tap({ type: 'give-up' }))}
          {appeal && button(messages.appeal(), tell('appeal'))}
        </div>
      )}
    </>
  );
}
