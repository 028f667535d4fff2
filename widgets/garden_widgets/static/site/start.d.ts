interface Start {
  /** The home page's address. */
  root: string;
  worker?: Worker;
  /** The first press before Python was ready. */
  early?: Event;
  fail(words?: string): void;
  /** For each page that is shown. */
  begin(): void;
  noteWork(): void;
  forgetTyping(): void;
}

interface Window {
  gardenOdds: Start;
}
