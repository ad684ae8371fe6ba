// What wasm-bindgen writes for src/bin/worker.rs.
export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Thinker {
  receive(line: string, request: string): void;
  isIdle(): boolean;
  work(): string[] | undefined;
}
