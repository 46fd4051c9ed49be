// An upright relay about its centre, in the board's units, as SVG paths. The editor and the canvas both draw these.

export const RELAY = {
  body: "M-13-16H8L16-6V6L8 16H-13Q-16 16-16 13V-13Q-16-16-13-16z",
  core: "M-10-12.5H8V-7.5H-10z",
  coil: "M-8.2-6.2l2-7.6M-4.2-6.2l2-7.6M-.2-6.2l2-7.6M3.8-6.2l2-7.6",
  /** The fixed contact, which points the way that the signal goes. */
  contact: "M8-4.5L15.5 0 8 4.5z",
  /** Marks a relay that opens when its coil is 1. */
  ring: "M-13 10a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
} as const;

/** The arm turns about a pivot on the west–east axis. */
export const ARM = { pivot: -9, length: 17, openDegrees: 38 } as const;
