export const ENGINES = ['cpu', 'gpu', 'cuda'] as const;
export type EngineName = (typeof ENGINES)[number];

/** What a user can ask for. */
export const ENGINE_CHOICES = ['auto', ...ENGINES] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];
