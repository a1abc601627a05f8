const SLICE_MS = 0.5;

/** Works through a queue half a millisecond at a time, so that a ruling never waits for more than that. */
export class Slices {
  private tasks: (() => void)[] = [];
  private done = 0;
  private timer: NodeJS.Immediate | undefined;

  add(task: () => void): void {
    this.tasks.push(task);
    this.timer ??= setImmediate(() => this.work());
  }

  close(): void {
    clearImmediate(this.timer);
  }

  private work(): void {
    const until = performance.now() + SLICE_MS;
    try {
      do this.tasks[this.done++]?.();
      while (this.done < this.tasks.length && performance.now() < until);
    } finally {
      if (this.done * 2 >= this.tasks.length) [this.tasks, this.done] = [this.tasks.slice(this.done), 0];
      this.timer = this.tasks.length ? setImmediate(() => this.work()) : undefined;
    }
  }
}
