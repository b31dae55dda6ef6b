// The entry `ninedots/element`. Importing it defines <ninedots-sudoku>.
import { mount } from "./mount.ts";

export interface NinedotsSudokuEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The player has changed a digit or a note. */
  change: CustomEvent<{ grid: string }>;
  /** That change solved the puzzle. */
  solved: CustomEvent<{ grid: string }>;
}

export interface NinedotsSudoku extends HTMLElement {
  /** The board as one line, with `.` for a blank. It is empty while no puzzle is shown. */
  readonly grid: string;
  addEventListener<Name extends keyof NinedotsSudokuEventMap>(
    type: Name,
    listener: (this: NinedotsSudoku, event: NinedotsSudokuEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "ninedots-sudoku": NinedotsSudoku;
  }
}

const TAG = "ninedots-sudoku";

// A framework may import this on its server, and a page may load it twice.
if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(
    TAG,
    class extends HTMLElement {
      static observedAttributes = ["puzzle", "kind", "level", "seed", "lang"];
      #shown?: ReturnType<typeof mount>;

      get grid(): string {
        return this.#shown?.grid() ?? "";
      }

      connectedCallback(): void {
        this.#shown?.readAttributes();
        this.#shown ??= mount(this);
      }

      /** It may only be on its way to another place in the page. */
      disconnectedCallback(): void {
        queueMicrotask(() => {
          if (this.isConnected) return;
          this.#shown?.unmount();
          this.#shown = undefined;
        });
      }

      attributeChangedCallback(): void {
        this.#shown?.readAttributes();
      }
    },
  );
}
