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
    'no-class': 'ce diagramme ne dessine aucune classe',
    'extra-dependency': 'dépendance absente du code',
    'member-twice': 'membre écrit deux fois',
    parent: 'autre parent',
    'reversed-parent': "héritage dessiné à l'envers",
    'arrow-kind': 'autre sorte de flèche',
    'reversed-association': "association dessinée à l'envers",
    'misplaced-member': 'membre dessiné dans une autre classe de sa famille',
    name: 'autre nom',
    kind: 'autre sorte de type',
    visibility: 'autre visibilité',
    type: 'autre type',
    parameters: 'autres paramètres',
    static: "static d'un seul côté",
    abstract: "abstract d'un seul côté",
    multiplicity: 'autre multiplicité',
    'solid-dependency': 'une dépendance se dessine en pointillés (..>)',
    'dashed-association': 'une association se dessine en trait plein (-->)',
    'solid-realisation': 'implements se dessine en pointillés (..|>)',
    'dashed-generalisation': 'extends se dessine en trait plein (--|>)',
    'diamond-end': "le losange va du côté de la classe qui a l'attribut",
    'role-end': 'le rôle va du côté de la classe qui le joue',
    'field-twice': 'attribut dessiné deux fois, dans la boîte et en flèche',
    'no-multiplicity': 'association sans multiplicité',
    'box-twice': 'seconde boîte pour la même classe, dans un autre paquetage',
    'unclosed-box': 'accolade fermante oubliée',
    modifier: "un modificateur s'écrit entre accolades : {static}",
  },
  gravities: { structure: 'Graves : classes et relations', member: 'Membres', detail: 'Détails' },
  notationTitle: 'Notation',
  notationTotal: (count: number): string => `${frenchCount(count, 'faute')} de notation, à part.`,
  unreadTotal: (count: number): string =>
    `${frenchCount(count, 'ligne non lue', 'lignes non lues')} : la comparaison est incomplète.`,
  unread: 'ligne non lue',
  partial:
    'Ce diagramme est un extrait, ou en inclut un autre : les types qui y manquent ne sont pas comptés.',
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
    'no-class': 'this diagram draws no class',
    'extra-dependency': 'dependency not in the code',
    'member-twice': 'member written twice',
    parent: 'another parent',
    'reversed-parent': 'inheritance drawn the wrong way round',
    'arrow-kind': 'another kind of arrow',
    'reversed-association': 'association drawn the wrong way round',
    'misplaced-member': 'member drawn in another class of its family',
    name: 'another name',
    kind: 'another kind of type',
    visibility: 'another visibility',
    type: 'another type',
    parameters: 'other parameters',
    static: 'static on one side only',
    abstract: 'abstract on one side only',
    multiplicity: 'another multiplicity',
    'solid-dependency': 'a dependency is dashed (..>)',
    'dashed-association': 'an association is solid (-->)',
    'solid-realisation': 'implements is dashed (..|>)',
    'dashed-generalisation': 'extends is solid (--|>)',
    'diamond-end': 'the diamond goes beside the class that has the field',
    'role-end': 'the role goes beside the class that plays it',
    'field-twice': 'field drawn twice, in the box and as an arrow',
    'no-multiplicity': 'association with no multiplicity',
    'box-twice': 'second box for the same class, in another package',
    'unclosed-box': 'closing brace left out',
    modifier: 'a modifier goes between braces: {static}',
  },
  gravities: { structure: 'Grave: classes and relations', member: 'Members', detail: 'Details' },
  notationTitle: 'Notation',
  notationTotal: (count) => `${englishCount(count, 'fault')} of notation, counted apart.`,
  unreadTotal: (count) => `${englishCount(count, 'line')} not read: the comparison is incomplete.`,
  unread: 'line not read',
  partial: 'This diagram is an excerpt, or includes another: the types that it lacks are not counted.',
  total: ({ differences, compared }) =>
    `${englishCount(differences.length, 'difference')} between the diagram and the code, in ${englishCount(compared, 'type')} compared.`,
  omitted: ({ accessors, constructors, overrides }) =>
    `Left out, and not counted: ${englishCount(accessors, 'accessor')}, ${englishCount(constructors, 'constructor')}, ${englishCount(overrides, 'overriding method')}.`,
};

export const COMPARE_MESSAGES = translated<CompareMessages>({ fr: french, en: english });
