export interface Look {
  floor: string;
  wall: string;
  edge: string;
  dot: string;
  /** An SVG path within one tile, around its centre, that is repeated on the walls. */
  motif: string;
}

/** One for each maze, in their order. Floors stay dark, so that the actors stand out on all. */
const LOOKS: Look[] = [
  // Leaves
  {
    floor: "#0a1a16",
    wall: "#17503a",
    edge: "#5fd492",
    dot: "#fff3c4",
    motif: "M-.14 .14Q-.16-.16 .14-.14Q.16 .16-.14 .14",
  },
  // Lit windows
  {
    floor: "#0d1020",
    wall: "#2b3358",
    edge: "#8fa2e0",
    dot: "#ffe7a3",
    motif: "M-.1-.13v.08M.1-.13v.08M-.1 .05v.08M.1 .05v.08",
  },
  // Waves
  {
    floor: "#06182a",
    wall: "#0d4a6b",
    edge: "#4cd3f0",
    dot: "#e4fbff",
    motif: "M-.5 0q.125-.2 .25 0t.25 0t.25 0t.25 0",
  },
  // Hearts
  {
    floor: "#1f0b19",
    wall: "#6a1b45",
    edge: "#ff85b8",
    dot: "#ffe6f0",
    motif: "M0 .15C-.34-.08-.08-.26 0-.08C.08-.26 .34-.08 0 .15",
  },
  // Rungs
  {
    floor: "#17120a",
    wall: "#573a16",
    edge: "#e0a95c",
    dot: "#fff1dc",
    motif: "M-.5-.25h1M-.5 .25h1",
  },
  // Stripes
  {
    floor: "#140c26",
    wall: "#44268a",
    edge: "#b79bff",
    dot: "#f1eaff",
    motif: "M-.5 0L0-.5M-.5 .5L.5-.5M0 .5L.5 0",
  },
  // Mortar
  {
    floor: "#1a0d0b",
    wall: "#73291d",
    edge: "#ff9273",
    dot: "#ffeadf",
    motif: "M-.5 0h1M-.5 .5h1M-.25-.5V0M.25 0v.5",
  },
  // Sand
  {
    floor: "#071c20",
    wall: "#615a2e",
    edge: "#eadf9a",
    dot: "#c9f7f0",
    motif: "M-.16-.12h.01M.14-.17h.01M.03 .04h.01M-.12 .18h.01M.36 .14h.01M-.4 .02h.01M.1 .38h.01",
  },
  // Dots
  {
    floor: "#10122a",
    wall: "#34379c",
    edge: "#ffc94d",
    dot: "#e6e7ff",
    motif: "M-.09 0a.09 .09 0 1 0 .18 0a.09 .09 0 1 0-.18 0",
  },
  // Crossed bones
  {
    floor: "#0c0c10",
    wall: "#383842",
    edge: "#e9e6dc",
    dot: "#b9f59a",
    motif: "M-.12-.12L.12 .12M.12-.12L-.12 .12",
  },
];

export const lookIndex = (level: number): number => (level - 1) % LOOKS.length;
export const lookOf = (level: number): Look => LOOKS[lookIndex(level)]!;
