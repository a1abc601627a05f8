import { Inflate, Unzip, type UnzipFile, UnzipPassThrough } from 'fflate';

const DEFLATED = 8;
/** The record that ends a zip, and the furthest from the end that it can be. */
const END_MARK = 'PK\x05\x06';
const END_BYTES = 22;
const TAIL_BYTES = END_BYTES + 0xffff;

/** Passes deflated data on as it is, so that an entry that nobody wants costs nothing. */
class StillDeflated extends UnzipPassThrough {
  static override compression = DEFLATED;
}

/** Reads a zip as it arrives, and holds only the entries that are wanted. Damage throws a plain Error. */
export class ZipStream {
  readonly files: Record<string, Uint8Array> = {};
  private readonly unzip = new Unzip((file) => this.open(file));
  private tail = Buffer.alloc(0);

  /**
   * `meterFor` is asked about each entry, and answers null to skip it. Otherwise its meter is told the size of each
   * piece that is unpacked, whatever the zip claims, and may throw.
   */
  constructor(private readonly meterFor: (name: string) => ((bytes: number) => void) | null) {
    this.unzip.register(StillDeflated);
  }

  push(chunk: Uint8Array): void {
    this.unzip.push(chunk);
    this.tail = Buffer.concat([this.tail.subarray(-TAIL_BYTES), chunk]);
  }

  end(): void {
    this.unzip.push(new Uint8Array(), true);
    if (!this.tail.subarray(0, END_MARK.length - END_BYTES).includes(END_MARK)) throw new Error('cut short');
  }

  private open(file: UnzipFile): void {
    const meter = this.meterFor(file.name);
    const pieces: Uint8Array[] = [];
    const keep = (piece: Uint8Array, last: boolean) => {
      meter?.(piece.length);
      pieces.push(piece);
      if (last) this.files[file.name] = Buffer.concat(pieces.splice(0));
    };
    const inflate = meter && file.compression === DEFLATED && file.size !== 0 && new Inflate(keep);
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      if (inflate) inflate.push(piece, last);
      else if (meter) keep(piece, last);
    };
    file.start();
  }
}
