import { GridplayError, messageOf } from "gridplay/engines";
import type { ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";
import { type OpenGame, openGame } from "./open-game.ts";
import { type AnyMatch, type Host, Player } from "./Player.tsx";
import { readBots } from "./read-bots.ts";
import { readInteger, readLook, type SettingName, type Settings } from "./settings.ts";

const STARTS_A_GAME: readonly SettingName[] = ["game", "options", "seed", "record", "followLink"];

// The board sizes itself to its container, so the element must not size itself to the board.
// A board above a timeline leaves room for it in the window.
const css = `:host{display:block;flex:1 1 280px;min-width:0}:host([hidden]){display:none}
:host{--limit:var(--gridplay-max-height,max(100vh - 220px,360px))}.gp:has(+.gp){--gridplay-max-height:var(--limit)}
.fault{margin:0;padding:1em;border:1px solid;border-radius:14px;color-scheme:var(--gridplay-scheme,light dark);font:15px/1.4 system-ui,sans-serif;overflow-wrap:anywhere;color:light-dark(#b3261e,#ff9c94);background:light-dark(#fff,#191d24)}`;

function isSame(one: unknown, other: unknown): boolean {
  return one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
}

/** What one element shows: it turns changes of settings, and of its place in the page, into renders. */
export class Session implements Host {
  readonly settings: Settings = {};
  /** The latest snapshot of the open game's match. It can be read, but not driven, once its player is unmounted. */
  match: AnyMatch | undefined;
  readonly #element: HTMLElement;
  readonly #changed = new Set<SettingName>();
  #root: Root | undefined;
  #game: OpenGame | undefined;
  #opening: AbortController | undefined;
  #serial = 0;
  #isMounted = false;
  #isScheduled = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Whether a link in the page's address is this element's to open. */
  get isFollowing(): boolean {
    return !/^(false|null|undefined)$/i.test(String(this.settings.followLink));
  }

  set(name: SettingName, value: unknown): void {
    const { match, settings } = this;
    // Frameworks hand over equal objects at every render, and pages hand back the record that they were given.
    const isEcho =
      STARTS_A_GAME.includes(name) &&
      (isSame(value, settings[name]) ||
        (name === "record" && !!match && [match.step, match.length].some((step) => isSame(value, match.record(step)))));
    if (isEcho) return;
    settings[name] = value;
    this.touch(name);
  }

  /** Changes are taken together, so that setting three attributes opens one game, and a move in the page closes none. */
  touch(name?: SettingName): void {
    if (name) this.#changed.add(name);
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      if (this.#element.isConnected) this.#update();
      else this.#close();
    });
  }

  emit: Host["emit"] = (name, detail) => {
    this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  show(match: AnyMatch): void {
    if (!this.#game) return;
    this.match = match;
    this.#isMounted = true;
  }

  fail(thrown: unknown): void {
    const message = messageOf(thrown);
    this.#keepGame();
    this.#draw(
      <p role="alert" className="fault">
        This board cannot be shown. {message}
      </p>,
    );
    this.emit("gridplay-error", { code: thrown instanceof GridplayError ? thrown.code : "error", message });
  }

  async #update(): Promise<void> {
    const changed = new Set(this.#changed);
    this.#changed.clear();
    try {
      if (!this.#game || STARTS_A_GAME.some((name) => changed.has(name))) {
        if (!(await this.#open())) return;
      } else if (changed.has("step")) this.#seek(this.#game);
      const game = this.#game as OpenGame;
      const seating = readBots(this.settings.bots, game);
      this.#draw(
        <Player key={this.#serial} game={game} look={readLook(this.settings)} seating={seating} host={this} />,
      );
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  /** False if a later change overtook this one. */
  async #open(): Promise<boolean> {
    this.#opening?.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    this.#game = this.match = undefined;
    this.#isMounted = false;
    try {
      const game = await openGame(this.settings, signal);
      if (!signal.aborted) this.#game = game;
    } catch (thrown) {
      if (!signal.aborted) throw thrown;
    }
    if (!signal.aborted) this.#serial++;
    return !signal.aborted;
  }

  #seek(game: OpenGame): void {
    const step = readInteger(this.settings, "step");
    if (this.match && this.#isMounted) this.match.seek(step ?? this.match.length);
    else {
      this.#game = { ...game, step };
      this.#serial++;
    }
  }

  /** Notes how far the game has got before its player is unmounted, so that the next one goes on from there. */
  #keepGame(): void {
    const { match } = this;
    if (match && this.#game && this.#isMounted) {
      this.#game = { ...this.#game, setup: { record: match.record(match.length) }, step: match.step };
    }
    this.#isMounted = false;
  }

  #close(): void {
    this.#opening?.abort();
    this.#keepGame();
    this.#root?.unmount();
    this.#root = undefined;
  }

  #draw(content: ReactNode): void {
    this.#root ??= createRoot(this.#element.shadowRoot ?? this.#element.attachShadow({ mode: "open" }));
    this.#root.render(
      <>
        <style>{css}</style>
        {content}
      </>,
    );
  }
}
