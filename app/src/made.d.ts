// The modules that `made.js` and `bundle.js` make.

declare module "made:worker" {
  const source: string;
  export default source;
}

declare module "made:examples" {
  const files: Record<string, [name: string, text: string][]>;
  export default files;
}

declare module "made:search" {
  export function folded(text: string): string;
  export function searchable(text: string): string;
}

declare module "made:guides" {
  const pages: Record<string, Record<string, string>>;
  export default pages;
}

declare module "made:hues" {
  export function huesOf(teams: string[]): (team: string) => number;
}

declare module "made:board" {
  export interface Frame {
    show: import("./engine/library").Show;
    logo: string | null;
    round: string;
    seconds: number;
  }

  export class Board {
    constructor(parent: HTMLElement, onClose: () => void);
    show(frame: Frame): void;
    fillScreen(): Promise<void>;
    close(): void;
  }
}

declare module "made:pictures" {
  const rows: Record<string, [place: string, name: string, figure: string][]>;
  export default rows;
}

declare module "made:words" {
  const sources: Record<string, string>;
  export default sources;
}
