import { type Language, translated } from '../../../src/view/core/Language.js';
import type { Finding } from '../../find/design/patterns/Findings.js';
import type { Lack, LackKind } from '../../find/design/patterns/PatternCheck.js';

export type FindingMessages = Readonly<{
  /** Who says that the pattern is there. */
  claims: Readonly<Record<'tag' | 'names' | 'found', string>>;
  proofs: string;
  missing: string;
  lacks: Readonly<Record<LackKind, (type: string, other: string) => string>>;
}>;

const french: FindingMessages = {
  claims: {
    tag: 'annoncé par @pattern',
    names: 'annoncé par ses noms',
    found: 'trouvé dans le code, non annoncé',
  },
  proofs: 'Ce que montre le code',
  missing: 'Ce qui manque',
  lacks: {
    'too-few-kinds': (type) => `\`${type}\` a moins de deux classes concrètes : il n'y a rien à échanger.`,
    'not-held': (type) => `Aucune autre classe ne garde un \`${type}\` dans un attribut.`,
    'never-called': (type, held) => `\`${type}\` contient un \`${held}\` et ne l'appelle jamais.`,
    'never-replaced': (type, held) =>
      `\`${type}\` ne change jamais de \`${held}\` : il n'y a aucune transition.`,
    'no-audience': (type) => `Aucune classe ne tient une liste de \`${type}\`.`,
    'no-registration': (type, held) => `\`${type}\` n'a aucune méthode qui inscrive un \`${held}\`.`,
    'never-notified': (type, held) => `\`${type}\` ne prévient jamais les \`${held}\` de sa liste.`,
    'not-wrapped': (type) =>
      `Aucune classe n'est un \`${type}\` tout en enveloppant un autre, reçu en paramètre.`,
    'no-plain-component': (type) => `Tous les \`${type}\` sont des décorateurs : il n'y a rien à décorer.`,
    'no-children': (type) => `Aucune classe n'est un \`${type}\` tout en en contenant plusieurs.`,
    'children-never-called': (type, held) =>
      `\`${type}\` contient des \`${held}\` et ne leur transmet pas ses appels.`,
    'no-leaf': (type) => `Tous les \`${type}\` sont des composites : il n'y a pas de feuille.`,
    'no-instance': (type) => `\`${type}\` ne garde pas son unique instance dans un attribut statique.`,
    'never-built': (type) => `\`${type}\` ne crée jamais son instance.`,
    'open-constructor': (type) =>
      `Le constructeur de \`${type}\` n'est pas privé : chacun peut en créer un autre.`,
    'no-access': (type) => `Aucune méthode statique de \`${type}\` ne renvoie son instance.`,
    'built-again': (type) => `\`${type}\` peut être créé plusieurs fois.`,
    'no-template': (type) => `Aucune méthode de \`${type}\` n'appelle une étape qu'une sous-classe écrit.`,
    'creates-nothing': (type) => `\`${type}\` ne renvoie aucun objet qu'elle ait créé.`,
    'no-creation-method': (type) =>
      `Aucune sous-classe de \`${type}\` ne redéfinit une méthode pour créer un objet.`,
    'one-product': (type) => `\`${type}\` ne crée qu'une sorte de produit, et non une famille.`,
    'no-part': (type, role) => `\`${type}\` se dit ${role}, mais le code ne lui donne pas ce rôle.`,
  },
};

const english: FindingMessages = {
  claims: {
    tag: 'claimed by @pattern',
    names: 'claimed by its names',
    found: 'found in the code, not claimed',
  },
  proofs: 'What the code shows',
  missing: 'What is missing',
  lacks: {
    'too-few-kinds': (type) => `\`${type}\` has fewer than two concrete classes: there is nothing to swap.`,
    'not-held': (type) => `No other class keeps a \`${type}\` in a field.`,
    'never-called': (type, held) => `\`${type}\` holds a \`${held}\` and never calls it.`,
    'never-replaced': (type, held) => `\`${type}\` never changes its \`${held}\`: there is no transition.`,
    'no-audience': (type) => `No class keeps a list of \`${type}\`.`,
    'no-registration': (type, held) => `\`${type}\` has no method that signs up a \`${held}\`.`,
    'never-notified': (type, held) => `\`${type}\` never tells each \`${held}\` of its list.`,
    'not-wrapped': (type) => `No class is a \`${type}\` and wraps another that it is given.`,
    'no-plain-component': (type) => `Every \`${type}\` is a decorator: there is nothing to decorate.`,
    'no-children': (type) => `No class is a \`${type}\` and holds several.`,
    'children-never-called': (type, held) =>
      `\`${type}\` holds several \`${held}\` and never passes its calls on to them.`,
    'no-leaf': (type) => `Every \`${type}\` is a composite: there is no leaf.`,
    'no-instance': (type) => `\`${type}\` does not keep its only instance in a static field.`,
    'never-built': (type) => `\`${type}\` never builds its instance.`,
    'open-constructor': (type) => `The constructor of \`${type}\` is not private: anyone can build another.`,
    'no-access': (type) => `No static method of \`${type}\` returns its instance.`,
    'built-again': (type) => `\`${type}\` can be built more than once.`,
    'no-template': (type) => `No method of \`${type}\` calls a step that a subclass writes.`,
    'creates-nothing': (type) => `\`${type}\` returns no object that it built.`,
    'no-creation-method': (type) => `No subclass of \`${type}\` overrides a method to build an object.`,
    'one-product': (type) => `\`${type}\` builds one kind of product, and no family.`,
    'no-part': (type, role) => `\`${type}\` is tagged ${role}, but the code gives it no such part.`,
  },
};

export const FINDING_MESSAGES = translated<FindingMessages>({ fr: french, en: english });

/** In Markdown: the names are code. */
export function lackText({ kind, type, other }: Lack, language: Language): string {
  return FINDING_MESSAGES[language].lacks[kind](type.name, other);
}

export function claimText({ claim }: Pick<Finding, 'claim'>, language: Language): string {
  return FINDING_MESSAGES[language].claims[claim ?? 'found'];
}
