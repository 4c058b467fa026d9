export type SpeakerPart = { kind: 'speaker'; pin: number };
