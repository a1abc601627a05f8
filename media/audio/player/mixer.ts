import type { Levels } from '../../../show/wire/sound.ts';

/** Squared, so that a fader's travel feels even. */
const faderGain = (position: number) => (position / 100) ** 2;

/** How far past full scale the safety curve reaches. */
const OVERLOAD = 4;
const KNEE = 0.85;
const UNDER_SPEECH = 0.4;

/** Leaves the mix untouched up to the knee and rounds off what passes it. Unlike a compressor it adds no delay. */
export function safetyCurve(): Float32Array<ArrayBuffer> {
  const room = 0.98 - KNEE;
  return Float32Array.from({ length: 4097 }, (_, i) => {
    const input = (i / 2048 - 1) * OVERLOAD;
    const over = Math.abs(input) - KNEE;
    return over > 0 ? Math.sign(input) * (KNEE + room * Math.tanh(over / room)) : input;
  });
}

/** The faders, the ducking and the mute, between the players and the loudspeakers. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  /** A video's sound. It follows the music's fader, and nothing dips it. */
  readonly video: GainNode;
  private readonly dip: GainNode;
  private readonly ducker: GainNode;
  private readonly output: WaveShaperNode;
  private ducking = true;

  constructor(readonly context: AudioContext) {
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    this.video = new GainNode(context, { gain: 0 });
    this.dip = new GainNode(context);
    this.ducker = new GainNode(context);
    this.output = new WaveShaperNode(context, { curve: safetyCurve() });
    this.music.connect(this.dip).connect(this.ducker).connect(this.output);
    this.video.connect(this.output);
    this.effects.connect(this.output).connect(context.destination);
  }

  setLevels(levels: Levels): void {
    this.ducking = levels.ducking;
    for (const bus of ['music', 'effects', 'video'] as const) {
      const gain = levels.muted ? 0 : faderGain(levels[bus === 'video' ? 'music' : bus]) / OVERLOAD;
      this[bus].gain.setTargetAtTime(gain, this.context.currentTime, 0.015);
    }
  }

  dipForSpeech(wanted: boolean): void {
    this.dip.gain.setTargetAtTime(wanted ? UNDER_SPEECH : 1, this.context.currentTime, 0.3);
  }

  /** Holds the music down to a share of its level for some seconds, then lets it back up. */
  duck(share: number, seconds: number): void {
    const now = this.context.currentTime;
    const { gain } = this.ducker;
    gain.cancelScheduledValues(now);
    if (this.ducking) gain.setTargetAtTime(share, now, 0.02);
    gain.setTargetAtTime(1, now + seconds, 0.25);
  }

  close(): void {
    this.output.disconnect();
  }
}
