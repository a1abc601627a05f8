import type { PageProps } from '../page.ts';
import { Banner } from '../play/Banner.tsx';
import { Toolbar } from '../play/Toolbar.tsx';
import { JoinCodes } from './JoinCodes.tsx';
import { NoHostSwitch } from './NoHostSwitch.tsx';
import './no-host.css';
import { ShowStage } from './ShowStage.tsx';

/** The Play page while the players run the show. It may be on the television. */
export function NoHostDesk(props: PageProps) {
  const { gameName, desk, state } = props.view;
  const between = state.awaiting === 'start';
  return (
    <div class="no-host">
      <header class="play-heading">
        <h2>{between ? 'Scan your own code' : `${gameName}: ${desk.heading}`}</h2>
        <NoHostSwitch {...props} />
      </header>
      <p class="soft">
        {between
          ? 'Put the phones on this computer’s Wi-Fi. Players give their names, choose the game and start it there.'
          : 'The players are running the show from their phones. No secret is shown here.'}
      </p>
      <JoinCodes {...props} />
      <Banner {...props} />
      <div class="line">
        <ShowStage link={props.link} />
      </div>
      {!between && <Toolbar {...props} />}
    </div>
  );
}
