export const PROTOCOLS = ['next-year', 'leave-one-out', 'paper'] as const;
export type ProtocolName = (typeof PROTOCOLS)[number];
