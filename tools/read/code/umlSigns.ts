import type { SourceType, Visibility } from './SourceModel.js';

export const VISIBILITY: Readonly<Record<Visibility, string>> = {
  public: '+',
  protected: '#',
  package: '~',
  private: '-',
};

/** PlantUML draws a record as a class. */
export function keywordOf({ kind }: SourceType): string {
  return kind === 'data' ? 'class' : kind;
}
