export type Reason = Readonly<{ kind: 'only-move' | 'at-random' | 'eat' | 'hunt' | 'flee' }>;
