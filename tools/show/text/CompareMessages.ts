import { translated } from '../../../src/view/core/Language.js';
import { englishCount, frenchCount } from '../../../src/view/core/text/grammar.js';
import type { Verdict } from '../../find/compare/Difference.js';

const french = {
  kinds: {
    'missing-type': 'type absent du diagramme',
    'missing-member': 'membre absent du diagramme',
    'missing-parent': 'héritage absent du diagramme',
    'missing-association': 'association absente du diagramme',
    'extra-type': 'type absent du code',
    'extra-member': 'membre absent du code',
    'extra-parent': 'héritage absent du code',
    'extra-association': 'association absente du code',
    name: 'autre nom, sans doute une faute de frappe',
    kind: 'autre sorte de type',
    visibility: 'autre visibilité',
    type: 'autre type',
    parameters: 'autres paramètres',
    static: "static d'un seul côté",
    abstract: "abstract d'un seul côté",
    multiplicity: 'autre multiplicité',
  },
  unread: 'ligne non lue',
  partial: 'Ce diagramme se dit partiel : les types qui y manquent ne sont pas comptés.',
  total: ({ differences, compared }: Verdict): string =>
    `${frenchCount(differences.length, 'différence')} entre le diagramme et le code, pour ${frenchCount(compared, 'type comparé', 'types comparés')}.`,
  omitted: ({ accessors, constructors, overrides }: Verdict['omitted']): string =>
    `Omis, et non comptés : ${frenchCount(accessors, 'accesseur')}, ${frenchCount(constructors, 'constructeur')}, ${frenchCount(overrides, 'redéfinition')}.`,
};

export type CompareMessages = Readonly<typeof french>;

const english: CompareMessages = {
  kinds: {
    'missing-type': 'type not in the diagram',
    'missing-member': 'member not in the diagram',
    'missing-parent': 'parent not in the diagram',
    'missing-association': 'association not in the diagram',
    'extra-type': 'type not in the code',
    'extra-member': 'member not in the code',
    'extra-parent': 'parent not in the code',
    'extra-association': 'association not in the code',
    name: 'another name, likely a typo',
    kind: 'another kind of type',
    visibility: 'another visibility',
    type: 'another type',
    parameters: 'other parameters',
    static: 'static on one side only',
    abstract: 'abstract on one side only',
    multiplicity: 'another multiplicity',
  },
  unread: 'line not read',
  partial: 'This diagram says that it is partial: the types that it lacks are not counted.',
  total: ({ differences, compared }) =>
    `${englishCount(differences.length, 'difference')} between the diagram and the code, in ${englishCount(compared, 'type')} compared.`,
  omitted: ({ accessors, constructors, overrides }) =>
    `Left out, and not counted: ${englishCount(accessors, 'accessor')}, ${englishCount(constructors, 'constructor')}, ${englishCount(overrides, 'overriding method')}.`,
};

export const COMPARE_MESSAGES = translated<CompareMessages>({ fr: french, en: english });
