// One page of a list as a picture. It is laid out for the width of a phone, and drawn at three times that.

import { huesOf } from "made:hues";

import type { Line, Show } from "../../engine/library";

const [WIDTH, SCALE, MARGIN] = [360, 3, 14];
const [INK, SOFT, LINE, NAVY] = ["#1b2230", "#545e70", "#dfe3ea", "#14203c"];
const MEDALS: Record<string, string> = { 1: "#fcd34d", 2: "#d5dbe5", 3: "#f0b98c" };
/** Of one name or title. Whatever goes beyond is squeezed into the last. */
const MOST_LINES = 3;

export interface Sheet {
  show: Show;
  lines: Line[];
  /** What stands under the title, and at the foot. */
  about: string;
  foot: string;
  logo?: HTMLImageElement;
}

class Pen {
  y = 0;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly fonts: string,
    readonly isMirrored: boolean,
  ) {}

  /** Where something `width` wide starts, which would start at `x` in a language that runs from left to right. */
  at = (x: number, width = 0): number => (this.isMirrored ? WIDTH - x - width : x);

  use(size: number, colour: string, weight = 400): this {
    Object.assign(this.context, {
      font: `${weight} ${size}px ${this.fonts}`,
      fillStyle: colour,
      textBaseline: "middle",
    });
    return this;
  }

  width = (text: string): number => this.context.measureText(text).width;

  write(text: string, x: number, y: number, most: number, align: CanvasTextAlign = "left"): void {
    const other = align === "left" ? "right" : align === "right" ? "left" : align;
    const direction = /[\u0590-\u08ff]/.test(text) && this.isMirrored ? "rtl" : "ltr";
    Object.assign(this.context, { textAlign: this.isMirrored ? other : align, direction });
    this.context.fillText(text, this.at(x), y, most);
  }

  /** Writes from `y` down, breaking between words. */
  wrap(text: string, x: number, most: number, height: number): void {
    const lines = [""];
    for (const word of text.match(/[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+\s*|\s+/g) ?? []) {
      const last = lines[lines.length - 1];
      if (last && lines.length < MOST_LINES && this.width((last + word).trimEnd()) > most) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    for (const line of text ? lines : []) this.write(line.trimEnd(), x, (this.y += height) - height / 2, most);
  }

  fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect(this.at(x, width), y, width, height);
  }
}

function drawTop(pen: Pen, { show, about, logo }: Sheet): void {
  const scale = logo ? Math.min(48 / logo.height, 80 / logo.width) : 0;
  const left = MARGIN + (logo ? logo.width * scale + 10 : 0);
  pen.y = MARGIN;
  pen.use(20, "#fff", 700).wrap(show.title, left, WIDTH - left - MARGIN, 25);
  pen.use(12, "#ffd666").wrap(about, left, WIDTH - left - MARGIN, 20);
  if (logo)
    pen.context.drawImage(logo, pen.at(MARGIN, logo.width * scale), MARGIN, logo.width * scale, logo.height * scale);
  pen.y = Math.max(pen.y, logo ? MARGIN + 48 : 0) + MARGIN - 3;
}

function drawLines(pen: Pen, { show, lines }: Sheet): void {
  const coloured = (line: Line): string => (line.isTeam ? line.name : line.team);
  const hueOf = huesOf(show.lists[0].lines.map(coloured).filter(Boolean));
  const widest = (texts: string[]): number => Math.max(0, ...texts.map(pen.use(15, INK, 700).width));
  const places = lines.some(({ place }) => place) ? Math.max(24, widest(lines.map(({ place }) => place))) : 0;
  const results = Math.min(130, widest(lines.map(({ result }) => result)));
  const [left, right] = [MARGIN + places + (places && 8), WIDTH - MARGIN];
  lines.forEach((line, at) => {
    if (line.section && line.section !== lines[at - 1]?.section) {
      pen.y += 10;
      pen.use(13, "#1a5fb4", 700).wrap(line.section, MARGIN, right - MARGIN, 22);
    }
    const [top, middle] = [pen.y, pen.y + 17];
    if (MEDALS[line.place]) {
      pen.context.beginPath();
      pen.context.arc(pen.at(MARGIN + places / 2), middle - 0.5, 11.5, 0, 2 * Math.PI);
      pen.use(15, MEDALS[line.place]).context.fill();
    }
    pen.use(15, INK, 700).write(line.place, MARGIN + places / 2, middle, places, "center");
    pen.write(line.result, right, middle, results, "right");
    pen.y += 7;
    pen.use(15, INK, 600).wrap(line.name, left, right - left - results - 10, 20);
    pen.use(12, SOFT).wrap([line.team, line.award, line.note].filter(Boolean).join(" · "), left, right - left, 16);
    pen.y = Math.max(pen.y, top + 27) + 7;
    if (coloured(line)) pen.fill(`hsl(${hueOf(coloured(line))},72%,50%)`, 0, top + 2, 5, pen.y - top - 4);
    pen.fill(LINE, MARGIN, pen.y - 0.5, right - MARGIN, 0.67);
  });
}

export function drawn(sheet: Sheet): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { lang: sheet.show.words.language });
  const pen = new Pen(
    canvas.getContext("2d") as CanvasRenderingContext2D,
    sheet.show.words.fonts,
    sheet.show.words.direction === "rtl",
  );
  // The first time is only to learn how high each part is.
  drawTop(pen, sheet);
  const top = pen.y;
  drawLines(pen, sheet);
  const height = pen.y + 30;
  Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
  pen.context.scale(SCALE, SCALE);
  pen.fill("#fff", 0, 0, WIDTH, height);
  pen.fill(NAVY, 0, 0, WIDTH, top);
  drawTop(pen, sheet);
  drawLines(pen, sheet);
  pen.use(11, SOFT).write(sheet.foot, WIDTH - MARGIN, height - 14, WIDTH - 2 * MARGIN, "right");
  return canvas;
}
