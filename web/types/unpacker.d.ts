// What xz-decompress's script adds to the page.
interface Window {
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array<ArrayBuffer>> };
}
