import { Card, Switch } from '../../ui/parts.tsx';
import { Buzzer } from './Buzzer.tsx';
import { learn, type PartProps } from './part.ts';

export function PlayersCard({ panel, send }: PartProps) {
  const { players, checking } = panel;
  const aside = (
    <div class="line">
      <button type="button" class="primary" onClick={() => send(learn(players.map(({ id }) => id)))}>
        Assign everyone
      </button>
      <button
        type="button"
        aria-pressed={checking}
        onClick={() => send({ type: 'buzzer-check', on: !checking })}
      >
        Buzzer check
      </button>
    </div>
  );
  return (
    <Card title="Players" aside={aside}>
      <ul class="buzzers">
        {players.map((line) => (
          <Buzzer key={line.id} line={line} panel={panel} send={send}>
            <button
              type="button"
              aria-pressed={line.barred}
              aria-label={`Lock out ${line.name}`}
              onClick={() => send({ type: 'lock-out', player: line.id, on: !line.barred })}
            >
              Lock out
            </button>
          </Buzzer>
        ))}
      </ul>
      <Switch
        label="A buzzer or phone goes with its player to another seat"
        on={panel.followPeople}
        onChange={(on) => send({ type: 'buzzer-follow', on })}
      />
      <p class="soft">
        Any MIDI pad or pedal, key, gamepad button or Buzz! handset will do. To rehearse with none, press the
        lamps above.
      </p>
    </Card>
  );
}

export function HostButtonsCard({ panel, send }: PartProps) {
  return (
    <Card
      title="Host's buttons"
      aside={<span class="soft">Rule from a pad or pedal, away from the laptop</span>}
    >
      <ul class="buzzers small">
        {panel.hostButtons.map((line) => (
          <Buzzer key={line.id} line={line} panel={panel} send={send} />
        ))}
      </ul>
    </Card>
  );
}
