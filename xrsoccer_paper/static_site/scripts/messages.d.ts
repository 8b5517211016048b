// What the service worker, the outer page and the engine's worker send each other.

/** A request of a page. */
interface Question {
  method: string;
  url: string;
  headers: [string, string][];
  body: ArrayBuffer;
}

interface Answer {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
}

/** The worker's reply. Without an answer, the browser's storage has failed. */
interface Outcome {
  answer?: Answer;
  hasStored?: boolean;
}
