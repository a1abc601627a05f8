/** A file that is read a piece at a time, wherever it is. */
export interface VideoSource {
  size: number;
  read(at: number, length: number): Promise<Uint8Array>;
}

/** What a video file says of itself. Codecs have the names that its container gives them. */
export interface Contents {
  /** Zero if it does not say, as in a live recording. */
  seconds: number;
  pictures: string[];
  sounds: string[];
}

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const lettersAt = (bytes: Uint8Array, at: number, length = 4) =>
  String.fromCharCode(...bytes.subarray(at, at + length));
