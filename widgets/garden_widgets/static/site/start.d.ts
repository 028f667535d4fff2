interface Start {
  /** The home page's address. */
  root: string;
  worker?: Worker;
  /** The first press before Python was ready. */
  early?: Event;
  fail(words?: string): void;
  noteReturning(address: string): void;
}

interface Window {
  gardenOdds: Start;
}
