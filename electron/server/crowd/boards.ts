import { earliestRight } from '../../../show/crowd/crowd.ts';
import type { CrowdRoom } from '../../../show/crowd/question.ts';
import { resultOf } from '../../../show/crowd/tally.ts';
import { winnerOf } from '../../../show/evening/plan/table.ts';
import type { Show } from '../../../show/evening/show.ts';
import type { Snapshot } from '../../../show/evening/views/snapshot.ts';
import type { CrowdScene, CrowdSettings } from '../../../show/wire/crowd.ts';
import type { Cover } from '../../../show/wire/stage-view.ts';
import type { Store } from '../storage/store.ts';
import type { CrowdFile } from './crowd-file.ts';

export type CrowdBoard = 'top' | 'code' | Extract<CrowdScene, { kind: 'crowd-guess' }>;

/** What the stage shows of the audience. A board is no step: it stands until the show next moves or is covered. */
export class CrowdBoards {
  /** Of the audience's page, while phones can reach it. */
  address: string | null = null;
  private board: CrowdBoard | null = null;
  private moment = '';
  /** The host has gone on from the code that opens an evening. */
  private welcomed = false;
  private stop: { name: string; final: boolean } | null = null;
  /** The stop at which the top ten was last shown. One that the audience was switched on at is passed. */
  private stoppedAt: string | null | undefined;

  constructor(
    private readonly file: CrowdFile,
    private readonly settings: Store<CrowdSettings>,
  ) {}

  put(board: CrowdBoard | null): void {
    this.board = board;
    this.welcomed = true;
    if (board === 'top') this.stoppedAt = this.stop?.name ?? null;
  }

  roomFor(show: Show, snapshot: Snapshot, cover: Cover | null): CrowdRoom | null {
    const { on, doorOpen, generatedNames, topTen } = this.settings.value;
    const moment = JSON.stringify([show.revision, cover, snapshot.item?.heading, show.clockView?.running]);
    if (!on || moment !== this.moment) this.board = null;
    this.moment = moment;
    if (!on) {
      this.stoppedAt = undefined;
      return null;
    }
    this.stop = this.stopAt(show, snapshot);
    if (this.stoppedAt === undefined) this.stoppedAt = this.stop?.name ?? null;
    const { picture, item } = snapshot;
    const idle = picture.scene.kind === 'idle' && !cover && !item?.closes;
    // The code comes before an evening's first game is announced.
    const opening = show.state.ledger.evening?.startedAt === null && picture.scene.kind === 'up-next';
    if (!opening) this.welcomed = false;
    const welcoming = opening && !this.welcomed && !cover && doorOpen && this.address !== null;
    const board = welcoming ? 'code' : this.board;
    return {
      door: !doorOpen ? 'closed' : generatedNames ? 'generated' : 'nickname',
      hasSeen: ({ round }) => this.file.crowd.rounds.get(round)?.seen ?? false,
      scene: this.sceneOf(board ?? (idle ? 'code' : null), show, snapshot),
      putUp: board !== null,
      holdsNext: welcoming,
      topTenDue: topTen && this.stop !== null && this.stop.name !== this.stoppedAt,
    };
  }

  /** The top ten follows an answer that was guessed at. If that won the game, it waits until the game is over. */
  private stopAt({ state }: Show, { question, picture, status }: Snapshot): CrowdBoards['stop'] {
    const { crowd } = this.file;
    if (question?.shown) {
      const guesses = [...(crowd.rounds.get(question.round)?.guesses.values() ?? [])];
      const won = Math.max(status.score.a, status.score.b) >= picture.scoring.goal;
      const due = !won && guesses.length && (guesses.some(earliestRight) || crowd.leaders.length);
      return due ? { name: question.round, final: false } : null;
    }
    const { evening } = state.ledger;
    const gameOver = status.awaiting === 'start' && status.winner && picture.podiums;
    const final = !evening || Boolean(winnerOf(evening));
    const ended = evening && final ? picture.scene.kind === 'finale' : gameOver;
    return ended && crowd.leaders.length ? { name: `after ${state.record?.startedAt}`, final } : null;
  }

  private sceneOf(board: CrowdBoard | null, { say }: Show, { question }: Snapshot): CrowdScene | null {
    const { crowd } = this.file;
    const { doorOpen, wifi } = this.settings.value;
    const address = doorOpen ? this.address : null;
    if (board === 'code') return address ? { kind: 'crowd-code', address, wifi } : null;
    if (board !== 'top') return board;
    const final = this.stop?.final ?? false;
    const result = question?.shown ? resultOf(crowd.rounds.get(question.round), question, say) : null;
    return {
      kind: 'crowd-top',
      rows: crowd.top(10),
      players: crowd.players,
      result: result?.of ? result : null,
      final,
      address: final ? null : address,
    };
  }
}
