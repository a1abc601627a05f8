import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ScreenWindow } from '../../electron/shell/screen-window.ts';

vi.mock('../../electron/shell/watchdog.ts', () => ({ watchPage() {} }));
vi.mock('electron', () => ({
  /** As on macOS: simple full screen changes the window's style, which takes the keys from its page. */
  BrowserWindow: class extends EventEmitter {
    inFront = false;
    pageHasKeys = true;
    simple = false;
    webContents = { focus: () => Object.assign(this, { inFront: true, pageHasKeys: true }) };
    setSimpleFullScreen = (simple) => Object.assign(this, { simple, pageHasKeys: false });
    isSimpleFullScreen = () => this.simple;
    isFocused = () => this.inFront;
    isFullScreen = () => false;
    isMaximized = () => false;
    isMinimized = () => false;
    isVisible = () => true;
    setBounds = (bounds) => Object.assign(this, { bounds });
    getBounds = () => this.bounds;
    setAlwaysOnTop() {}
    moveTop() {}
    show() {
      this.inFront = true;
      this.emit('focus');
    }
  },
}));

const bounds = { x: 0, y: 0, width: 1440, height: 900 };

function stageOnAMac() {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  const stage = new ScreenWindow('stage', 'dist', () => {});
  onTestFinished(() => {
    stage.window.emit('closed');
    vi.restoreAllMocks();
  });
  return stage;
}

test('a stage that fills the screen has the keys, however it came to the front, and keeps them on leaving', () => {
  const stage = stageOnAMac();
  stage.place({ mode: 'full', bounds });
  stage.raise();
  expect(stage.window).toMatchObject({ simple: true, pageHasKeys: true });
  stage.place({ mode: 'window', bounds });
  expect(stage.window).toMatchObject({ simple: false, pageHasKeys: true });
});

test("a stage that fills the projector does not take the keys from the host's window", () => {
  const stage = stageOnAMac();
  stage.place({ mode: 'alone', bounds });
  expect(stage.window).toMatchObject({ simple: true, inFront: false });
});
