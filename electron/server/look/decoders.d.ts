/** The build turns each decoder's WebAssembly into bytes. */
declare module '@jsquash/*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'pngjs' {
  export class PNG {
    parse(bytes: Buffer, done: (error: Error | null) => void): PNG;
  }
}
