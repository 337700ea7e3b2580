// Types that the page's modules share. `make types` writes `Sent` from the Python.

type Content = Node | string | number | boolean | null | undefined | Content[];

type Attributes = Record<
  string,
  string | number | boolean | null | undefined | CallableFunction
> & {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};

/** What a selector such as "button.primary" makes. */
type ElementOf<Selector> = Selector extends `${infer Tag}.${string}`
  ? ElementOf<Tag>
  : Selector extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Selector]
    : HTMLElement;

/** What a view is given. The signal aborts when the view is left. */
type View = { main: HTMLElement; setup: Sent.Setup; signal: AbortSignal };

/** A tab of the library also has its name, and a place to say how much it holds. */
type Tab = View & { tab: string; count: HTMLElement };

type PhoneState = Sent.PublicState & Sent.OwnState;

/** What carries the page's requests and its live line: a server, or the site's worker. */
type Edge = {
  request(target: string, options?: RequestInit): Promise<Response>;
  listen(hear: (data: string | Uint8Array) => void, stopped: () => void): void;
  send(line: string): void;
};
