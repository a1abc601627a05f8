import { TypedAdvice } from '../../ui/TypedAdvice.tsx';
import { BuzzerStrip } from '../buzzers/BuzzerStrip.tsx';
import { CrowdStrip } from '../crowd/CrowdStrip.tsx';
import { EveningClock } from '../evening/EveningClock.tsx';
import { Assistant } from '../judge/Assistant.tsx';
import { KeyCap } from '../KeyCap.tsx';
import { NoHostDesk } from '../no-host/NoHostDesk.tsx';
import type { PageProps } from '../page.ts';
import { SeatStrip } from '../phones/SeatStrip.tsx';
import { Banner } from './Banner.tsx';
import { Controls } from './Controls.tsx';
import { Lobby } from './Lobby.tsx';
import { Log } from './Log.tsx';
import { Pots } from './Pots.tsx';
import { SlideKeys } from './SlideKeys.tsx';
import './keys.css';
import './play.css';
import './scoreboard.css';
import './secrets.css';
import './tallies.css';
import { RoomStrip } from './RoomStrip.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Secrets } from './Secrets.tsx';
import { StagePreview } from './StagePreview.tsx';
import { Tallies } from './Tallies.tsx';
import { Toolbar } from './Toolbar.tsx';

export function PlayPage(props: PageProps) {
  const { desk, state, interruption, noHost, judged, hidden, offers } = props.view;
  if (noHost && !interruption.on) return <NoHostDesk {...props} />;
  const between = state.awaiting === 'start';
  return (
    <div class="play">
      <div class="play-desk">
        <div class="play-state">
          <header class="play-heading">
            <h2>{desk.heading}</h2>
            {!interruption.on && !(between && props.view.eveningClock) && <Pots {...props} />}
          </header>
          {interruption.on ? (
            <Tallies {...props} />
          ) : between ? (
            <Lobby {...props} />
          ) : (
            <>
              <Scoreboard {...props} />
              <Secrets {...props} />
            </>
          )}
          <Banner {...props} />
          {desk.say && (
            <dl class="script">
              <dt>Say</dt>
              <dd class="script-say">{desk.say}</dd>
              <dt>Next</dt>
              <dd class="script-next">{desk.upNext}</dd>
            </dl>
          )}
        </div>
        <TypedAdvice
          judged={judged}
          hidden={hidden}
          keyFor={(action) => offers[action] && <KeyCap link={props.link} action={action} />}
        />
        <Controls {...props} />
        <Toolbar {...props} />
      </div>
      <div class="play-side">
        <StagePreview {...props} />
        <EveningClock {...props} />
        <RoomStrip {...props} />
        <SlideKeys {...props} />
        <CrowdStrip {...props} />
        <SeatStrip {...props} />
        <BuzzerStrip {...props} />
        {!interruption.on && <Assistant {...props} />}
        <Log {...props} />
      </div>
    </div>
  );
}
