import { CROWD_LIMITS, type CrowdScene } from '../../wire/crowd.ts';
import { type Sample, type SampleMaker, viewOf } from '../samples/sample.ts';

const ADDRESS = `http://192.168.1.20:7277/crowd?token=${'0'.repeat(32)}`;

export const crowdSamples: SampleMaker = (text) => {
  const sample = (scene: CrowdScene): Sample => ({ view: viewOf(text, scene, { podiums: null }) });
  const nickname = (at: number) =>
    [...(text.guests[at % text.guests.length] ?? '')].slice(0, CROWD_LIMITS.name).join('');
  const rows = [2300, 2100, 1800, 1800, 1500, 1400, 1200, 900, 900, 700].map((points, at, all) => ({
    place: all.indexOf(points) + 1,
    name: nickname(at),
    points,
  }));
  const byHint = [2, 9, 31, 14].map((had, at) => ({ hint: `${at + 1} word${at ? 's' : ''}`, had }));
  const top = { kind: 'crowd-top', rows, players: 112, final: false } as const;
  return {
    'crowd-code': sample({ kind: 'crowd-code', address: ADDRESS, wifi: null }),
    'crowd-wifi': sample({
      kind: 'crowd-code',
      address: ADDRESS,
      wifi: { name: nickname(0), password: nickname(1) },
    }),
    'crowd-top': sample({ ...top, result: { had: 56, of: 97, byHint }, address: ADDRESS }),
    'crowd-finale': sample({ ...top, final: true, result: null, address: null }),
    'crowd-guess': sample({ kind: 'crowd-guess', text: text.answer, name: nickname(2), others: 3 }),
  };
};
