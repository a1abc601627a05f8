import { describe, expect, test, vi } from 'vitest';
import { guessProfile } from '../../electron/devices/lamp-profiles.ts';
import { learnTravel, MidiButtons } from '../../electron/devices/midi-buttons.ts';
import { MidiInputs } from '../../electron/devices/midi-inputs.ts';
import { MidiOutputs } from '../../electron/devices/midi-outputs.ts';
import { PortNames, stableName } from '../../electron/devices/port-names.ts';
import { fakeMidi } from './fake-midi.ts';

describe('messages', () => {
  function edges(messages, config = {}) {
    const buttons = new MidiButtons(() => ({ buttons: [], learning: false, velocityFloor: 1, ...config }));
    return messages
      .flatMap((bytes) => buttons.read({ device: 'Pad', bytes, at: 0 }))
      .map(({ control, down }) => `${control} ${down ? 'down' : 'up'}`);
  }
  const pedal = (travel, ...values) =>
    edges(
      values.map((value) => [0xb0, 64, value]),
      { buttons: [{ kind: 'midi', device: 'Pad', control: 'cc:1:64', travel }] },
    );

  test('a note is released by note off at any velocity, or by note on at none', () => {
    expect(
      edges([
        [0x99, 36, 90],
        [0x89, 36, 0x7f],
        [0x90, 11, 1],
        [0x90, 11, 0],
      ]),
    ).toEqual(['note:10:36 down', 'note:10:36 up', 'note:1:11 down', 'note:1:11 up']);
  });

  test('a program change is a whole press, and a touch under the velocity floor is none', () => {
    expect(
      edges(
        [
          [0xc0, 5],
          [0x90, 36, 19],
        ],
        { velocityFloor: 20 },
      ),
    ).toEqual(['program:1:5 down', 'program:1:5 up']);
  });

  test('pedals of either polarity press once, however the foot trembles', () => {
    const once = ['cc:1:64 down', 'cc:1:64 up'];
    expect(pedal({ rest: 0, pressed: 127 }, 20, 80, 70, 80, 127, 60, 0)).toEqual(once);
    expect(pedal({ rest: 127, pressed: 0 }, 127, 0, 0, 127)).toEqual(once);
  });

  test.each([
    ['a sustain pedal', 64, [127, 0], { rest: 0, pressed: 127 }],
    ['an inverted pedal', 64, [0, 127], { rest: 127, pressed: 0 }],
    ['a continuous pedal', 64, [12, 60, 110, 70, 9, 0], { rest: 0, pressed: 110 }],
    ['a pad that sends its strength', 20, [43, 0], { rest: 0, pressed: 1 }],
    ['a pedal still held', 64, [12, 60, 127], null],
    ['a fader going up', 7, [10, 11, 40, 90, 127], null],
    ['a fader going up and back', 7, [1, 40, 127, 40, 0], null],
    ['a knob nudged to nothing', 7, [1, 0], null],
  ])('learning %s', (_, controller, values, travel) => {
    expect(learnTravel(controller, values)).toEqual(travel);
  });
});

describe('port names', () => {
  test.each([
    ['linux', 'LPD8:LPD8 MIDI 1 24:0', 'LPD8:LPD8 MIDI 1'],
    ['win32', 'MIDIIN2 (2- LPX MIDI)', 'MIDIIN2 (LPX MIDI)'],
    ['win32', '3- Midi Fighter 64', 'Midi Fighter 64'],
    ['darwin', 'Box Port 10', 'Box Port 10'],
  ])('on %s lose the numbers that change', (platform, listed, steady) => {
    expect(stableName(listed, platform)).toBe(steady);
  });

  test('a twin keeps its name while the other is unplugged and comes back under a new number', () => {
    const names = new PortNames((name) => stableName(name, 'linux'));
    const list = (...listed) => names.update(listed).map(({ name }) => name);
    expect(list('Pad 20:0', 'Pad 24:0')).toEqual(['Pad', 'Pad #2']);
    expect(list('Pad 24:0')).toEqual(['Pad #2']);
    expect(list('Pad 24:0', 'Pad 28:0', 'RtMidi Output Client:RtMidi Output 129:0')).toEqual([
      'Pad #2',
      'Pad',
    ]);
  });
});

describe('inputs', () => {
  function listening(names, platform = 'linux') {
    const [midi, heard, clock] = [fakeMidi(names), [], { now: 0 }];
    const deliver = (messages) => heard.push(...messages);
    const inputs = new MidiInputs(midi, {
      platform,
      now: () => clock.now,
      nextTurn: setImmediate,
      deliver,
    });
    return { midi, heard, clock, inputs };
  }

  test('only the port with the whole wanted name is opened', () => {
    const { inputs, midi } = listening(['Port 10 20:0', 'Port 1 20:1']);
    expect(inputs.poll((name) => name === 'Port 1')).toEqual({ 'Port 10': 'idle', 'Port 1': 'open' });
    expect([...midi.open].map(({ name }) => name)).toEqual(['Port 1 20:1']);
  });

  test('a minute of retrying a busy port leaks nothing, and it opens once it is free', () => {
    const { inputs, midi } = listening(['Pad 20:0']);
    midi.busy = ['Pad 20:0'];
    for (let second = 0; second < 60; second++) expect(inputs.poll(() => true)).toEqual({ Pad: 'busy' });
    expect(midi.destroyed).toBe(midi.made);
    midi.busy = [];
    expect(inputs.poll(() => true)).toEqual({ Pad: 'open' });
  });

  test('on Windows an unplugged input is closed only if it keeps the returning one from opening', () => {
    const { inputs, midi } = listening(['Pad', 'Pedal'], 'win32');
    const poll = (...names) => {
      midi.names = names;
      return inputs.poll(() => true);
    };
    poll('Pad', 'Pedal');
    expect([poll('Pedal'), poll('Pad', 'Pedal'), midi.destroyed]).toEqual([
      { Pedal: 'open' },
      { Pad: 'open', Pedal: 'open' },
      0,
    ]);
    poll('Pedal');
    midi.exclusive = true;
    expect(poll('Pad', 'Pedal')).toEqual({ Pad: 'open', Pedal: 'open' });
    expect([...midi.open].map(({ name }) => name)).toEqual(['Pedal', 'Pad']);
  });

  test('a flood is dropped and named, and a press inside it keeps its time', async () => {
    const { inputs, midi, heard, clock } = listening(['Pad 20:0']);
    inputs.poll(() => true);
    for (let count = 0; count < 5000; count++) {
      clock.now = Math.ceil(count / 250) * 50;
      midi.play('Pad 20:0', count === 2501 ? [0x90, 60, 99] : [0xa0, 60, 1], count && 0.2);
    }
    await vi.waitFor(() => expect(heard).toHaveLength(1));
    expect(heard[0].at).toBeCloseTo(500.2);
    expect(inputs.poll(() => true)).toEqual({ Pad: 'flooded' });
    clock.now += 1000;
    expect(inputs.poll(() => true)).toEqual({ Pad: 'open' });
  });
});

describe('lamps', () => {
  function lit(profile, names = ['Pad 20:0'], port = 'Pad', platform = 'linux') {
    const midi = fakeMidi(names);
    const outputs = new MidiOutputs(midi, platform);
    const sent = () => midi.sent.splice(0).map(({ bytes }) => bytes);
    const show = (lamp) => {
      outputs.configure([{ port, profile, lamps: { 'note:1:11': lamp } }]);
      return sent();
    };
    return { midi, outputs, sent, show };
  }

  test.each([
    [
      'launchpad-mini-mk3',
      ['F0 00 20 29 02 0D 0E 01 F7', '90 0B 03'],
      ['90 0B 00', 'F0 00 20 29 02 0D 0E 00 F7'],
    ],
    ['launchpad-x', ['F0 00 20 29 02 0C 0E 01 F7', '90 0B 03'], ['90 0B 00', 'F0 00 20 29 02 0C 0E 00 F7']],
    ['apc-mini-mk2', ['96 0B 03'], ['96 0B 00']],
    ['echo', ['90 0B 7F'], ['80 0B 00']],
  ])('%s is lit, restored on a replug, and put out on leaving', (profile, on, off) => {
    const { midi, outputs, sent, show } = lit(profile);
    expect(show('first')).toEqual(on);
    expect(show('first')).toEqual([]);
    midi.names = [];
    outputs.poll();
    expect(outputs.failures).toEqual({ Pad: 'missing' });
    midi.names = ['Pad 32:0'];
    outputs.poll();
    expect(sent()).toEqual(on);
    outputs.configure([]);
    expect(sent()).toEqual(off);
    expect(midi.destroyed).toBe(midi.made);
  });

  test('each state has its own colour', () => {
    const { show } = lit('apc-mini-mk2');
    expect(['ready', 'first', 'locked', 'right', 'wrong'].flatMap(show)).toEqual([
      '96 0B 2D',
      '96 0B 03',
      '96 0B 07',
      '96 0B 15',
      '96 0B 05',
    ]);
  });

  test.each([
    ['win32', 'MIDIIN2 (LPX MIDI)', ['LPX MIDI', 'MIDIOUT2 (LPX MIDI)']],
    ['darwin', 'Launchpad X LPX MIDI Out', ['Launchpad X LPX DAW In', 'Launchpad X LPX MIDI In']],
  ])("on %s a Launchpad's lamps go to its second port", (platform, input, names) => {
    const { midi, show } = lit(guessProfile(input), names, input, platform);
    expect(show('ready')).toEqual(['F0 00 20 29 02 0C 0E 01 F7', '90 0B 2D']);
    expect([...midi.open].map(({ name }) => name)).toEqual([names[1]]);
  });

  test.each([
    ['LPMiniMK3 MIDI', 'MIDIIN2 (LPMiniMK3 MIDI)', 'launchpad-mini-mk3'],
    ['LPX MIDI #2', 'MIDIIN2 (LPX MIDI) #2', 'launchpad-x'],
    ['LPX DAW Out', 'LPX MIDI Out', 'launchpad-x'],
    ['Launchpad X LPX DAW Out', 'Launchpad X LPX MIDI Out', 'launchpad-x'],
    ['Launchpad X:Launchpad X MIDI 1', 'Launchpad X:Launchpad X MIDI 2', 'launchpad-x'],
    ['Launchpad Mini MK3 LPMiniMK3 DA', 'Launchpad Mini MK3 LPMiniMK3 MI', 'launchpad-mini-mk3'],
  ])('the DAW port %s is sent nothing, and %s has the lamps', (daw, pads, profile) => {
    expect([daw, pads].map(guessProfile)).toEqual(['none', profile]);
  });

  test("a goodbye through a Launchpad's other port does not leave it dark", () => {
    const { outputs, sent } = lit('launchpad-x', ['First', 'Second']);
    const pads = { port: 'Second', profile: 'launchpad-x', lamps: { 'note:1:11': 'ready' } };
    outputs.configure([{ ...pads, port: 'First', lamps: {} }, pads]);
    sent();
    outputs.configure([pads]);
    expect(sent()).toEqual(['F0 00 20 29 02 0C 0E 00 F7', 'F0 00 20 29 02 0C 0E 01 F7', '90 0B 2D']);
  });

  test('an unknown box is sent nothing until the host asks', () => {
    expect(guessProfile('Arduino Leonardo')).toBe('none');
  });
});
