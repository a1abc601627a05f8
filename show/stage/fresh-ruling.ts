import type { Cue } from '../wire/cues.ts';
import { RULINGS, type StageView } from '../wire/stage-view.ts';

/** How long a ruling is shown once play has gone on. */
export const RULING_MS = 1500;

/** The ruling that a step's cues gave, kept for a moment so that the room can read it. */
export class FreshRuling {
  private latest: { ruling: StageView['ruling']; revision: number } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly ended: () => void) {}

  get lasts(): boolean {
    return this.latest !== null;
  }

  hear({ revision }: StageView, cues: Cue[]): void {
    const ruling = RULINGS.find((each) => cues.some(({ name }) => name === each));
    if (!ruling) return;
    this.latest = { ruling, revision };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.latest = null;
      this.ended();
    }, RULING_MS);
  }

  on(view: StageView): StageView {
    return this.latest?.revision === view.revision ? { ...view, ruling: this.latest.ruling } : view;
  }
}
