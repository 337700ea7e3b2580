// The messages between the page and its worker, and what the site uses that TypeScript lacks.

/** One of these. A request comes with a port for its answer. */
type ToWorker = {
  request?: { method: string; target: string; body: Uint8Array };
  line?: string;
  fromBoard?: Uint8Array;
  plugged?: boolean;
  inSight?: boolean;
};

type FromWorker = {
  line?: string | Uint8Array;
  toBoard?: Uint8Array;
  /** So many more bytes of Python have come. */
  loaded?: number;
  /** Another tab has the files, and has not let go yet. */
  blocked?: boolean;
  /** Another tab has taken the files, and this worker has ended. */
  taken?: boolean;
  failed?: string;
  /** Why the files can't be kept, or "" if they are. */
  unkept?: string;
};

type PyBytes = { toJs(): Uint8Array };

type Pyodide = {
  // biome-ignore lint/suspicious/noExplicitAny: mypy checks the other side.
  pyimport(name: string): any;
  toPy(value: unknown): { destroy(): void };
  unpackArchive(data: Uint8Array, format: string, options: { extractDir: string }): void;
  FS: {
    readdir(path: string): string[];
    lookupPath(path: string): {
      node: Record<"id" | "mode" | "mtime" | "ctime" | "usedBytes", number>;
    };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: Uint8Array): void;
  };
};

declare const SITE: { version: string; first: string[]; later: string[] };

type ServiceWorkerScope = {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(
    name: string,
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
};
